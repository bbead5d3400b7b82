# pnpm pretrain speakers DATA_FOLDER
formatVersion: 2
include: ../shared-steps/linkers.yaml
steps:
  # These are the openings of PDNC's validation novels.
  openings: >-
    prepare documents $litbankTrain --from litbank-quotations --except age_of_innocence invisible_man dorian_gray
  documents: join $novels $openings $scenes
  untagged-novels: >-
    mine quotations $gutenbergNovels --passages 4
    --except persuasion alices night_and_day pride_and thursday room_with howards
  untagged-tales: mine quotations $cbtBooks --passages 2 --except Green_Gables
  everything: join $documents $untagged-novels $untagged-tales
  first-run: >-
    train speakers/default --train $everything --valid $held-out --linker $linker-1 $linker-2
    --set epochs=6 --threads 1
  # Hidden tags label nobody who has only a description, so the corpora have the last word.
  run: >-
    train speakers/default --init $first-run --train $documents --valid $held-out --linker $linker-1 $linker-2
    --set epochs=2 --set learningRate=0.001 --set decay=0.9 --threads 1
  model: export $run --quantise

  score: evaluate $model $dev
  dev-given: prepare documents $pdncDev --from pdnc --given
  score-given: evaluate $model $dev-given
  litbank-given: prepare documents $litbankDev --from litbank-quotations --given
  score-litbank: evaluate $model $litbank-given
