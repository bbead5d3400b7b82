# pnpm pretrain speakers DATA_FOLDER
steps:
  # Three training novels are held out, to choose the epoch and fit the scores. Two open in LitBank's validation part.
  novels: prepare documents $pdncTrain --from pdnc --except DaisyMiller Emma TheSportOfTheGods
  held-out: >-
    prepare documents $pdncTrain/DaisyMiller $pdncTrain/Emma $pdncTrain/TheSportOfTheGods --from pdnc
  # These are the openings of PDNC's validation novels.
  openings: >-
    prepare documents $litbankTrain --from litbank-quotations --except age_of_innocence invisible_man dorian_gray
  scenes: prepare dialogues --count 1600
  documents: join $novels $openings $scenes
  run: train speakers/default --train $documents --valid $held-out --threads 1
  model: export $run --quantise

  dev: prepare documents $pdncDev --from pdnc
  score: evaluate $model $dev
  dev-given: prepare documents $pdncDev --from pdnc --given
  score-given: evaluate $model $dev-given
  litbank-given: prepare documents $litbankDev --from litbank-quotations --given
  score-litbank: evaluate $model $litbank-given
