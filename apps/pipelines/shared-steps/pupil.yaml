# A small coreference model that has learnt from `coref-base`, and has seen none of the corpora's labels.
formatVersion: 2
include: gold.yaml
steps:
  # PDNC's novels are left out, since `cast` and `speakers` learn from this model's links in them.
  fiction: >-
    mine passages $gutenbergNovels --passages 11
    --except persuasion alices night_and_day pride_and thursday room_with howards
  tales: mine passages $cbtBooks --passages 1 --except Green_Gables
  modern: mine passages $treebanks/masc --from trees --passages 4
  encyclopaedia: mine passages $gap --from documents
  taught: join $fiction $tales $modern $encyclopaedia
  pupil: train coref/pupil --init parser --train $taught --valid $valid
