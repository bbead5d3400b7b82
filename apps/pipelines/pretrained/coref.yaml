# pnpm pretrain coref DATA_FOLDER
formatVersion: 2
include: ../shared-steps/pupil.yaml
steps:
  # The pupil then learns from `coref-base`, which is its first teacher after six more epochs, on other passages.
  more-fiction: >-
    mine passages $gutenbergNovels --passages 10 --seed 2
    --except persuasion alices night_and_day pride_and thursday room_with howards
  more-modern: mine passages $treebanks/masc --from trees --passages 4 --seed 2
  more-encyclopaedia: mine passages $gap --from documents --seed 2
  genres: mine passages $gum --from documents --seed 2
  retaught: join $more-fiction $more-modern $more-encyclopaedia $genres
  second-pupil: >-
    train coref/pupil --init $pupil --train $retaught --valid $valid --set epochs=3 --set learningRate=0.0015 --seed 2

  documents: join $chains $retaught
  run: train coref/finish --init $second-pupil --train $documents --valid $valid --threads 1
  model: export $run --quantise

  score: evaluate $model $dev
  gum-score: evaluate $model $gum-dev
  litbank-score: evaluate $model $litbank-dev
  gap-score: evaluate $model $gap-dev
