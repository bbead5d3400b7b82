# pnpm pretrain speakers-base DATA_FOLDER
steps:
  # The same documents as for `speakers`, whose weights it starts from.
  novels: prepare documents $pdncTrain --from pdnc --except DaisyMiller Emma TheSportOfTheGods
  held-out: >-
    prepare documents $pdncTrain/DaisyMiller $pdncTrain/Emma $pdncTrain/TheSportOfTheGods --from pdnc
  openings: >-
    prepare documents $litbankTrain --from litbank-quotations --except age_of_innocence invisible_man dorian_gray
  scenes: prepare dialogues --count 1600
  documents: join $novels $openings $scenes
  run: train speakers/base --init speakers --train $documents --valid $held-out --threads 1
  model: export $run --quantise

  dev: prepare documents $pdncDev --from pdnc
  score: evaluate $model $dev
