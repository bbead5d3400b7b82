# pnpm pretrain speakers DATA_FOLDER
formatVersion: 2
include: ../shared-steps/linkers.yaml
steps:
  # These are the openings of PDNC's validation novels.
  openings: >-
    prepare documents $litbankTrain --from litbank-quotations --except age_of_innocence invisible_man dorian_gray
  documents: join $novels $openings $scenes
  run: train speakers/default --train $documents --valid $held-out --linker $linker-1 $linker-2 --threads 1
  model: export $run --quantise

  score: evaluate $model $dev
  dev-given: prepare documents $pdncDev --from pdnc --given
  score-given: evaluate $model $dev-given
  litbank-given: prepare documents $litbankDev --from litbank-quotations --given
  score-litbank: evaluate $model $litbank-given
