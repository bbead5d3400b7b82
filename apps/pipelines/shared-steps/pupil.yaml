# A small coreference model that has learnt from a larger one, and has seen none of the corpora's labels.
formatVersion: 2
include: teacher.yaml
steps:
  teacher: export $teacher-run --quantise

  # PDNC's novels are left out, since `cast` and `speakers` learn from this model's links in them.
  fiction: >-
    mine passages --teacher $teacher $gutenbergNovels --passages 11
    --except persuasion alices night_and_day pride_and thursday room_with howards
  tales: mine passages --teacher $teacher $cbtBooks --passages 1 --except Green_Gables
  modern: mine passages --teacher $teacher $treebanks/masc --from trees --passages 4
  encyclopaedia: mine passages --teacher $teacher $gap --from documents
  taught: join $fiction $tales $modern $encyclopaedia
  pupil: train coref/pupil --init parser --train $taught --valid $valid
