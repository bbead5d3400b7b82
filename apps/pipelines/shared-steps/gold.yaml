# The corpora that every model of who is who learns from.
formatVersion: 2
steps:
  gum: prepare documents $gumTrain
  # These three novels are among PDNC's validation novels.
  litbank: prepare documents $litbankTrain --from litbank --except dorian_gray invisible_man age_of_innocence
  gap: prepare documents $gapTrain --from gap
  chains: join $gum $litbank $gap
  # Three training novels are held out. Two of them open in LitBank's validation part.
  novels: prepare documents $pdncTrain --from pdnc --except DaisyMiller Emma TheSportOfTheGods

  gum-dev: prepare documents $gumDev
  litbank-dev: prepare documents $litbankDev --from litbank
  valid: join $gum-dev $litbank-dev
  gap-dev: prepare documents $gapValid --from gap
  dev: prepare documents $pdncDev --from pdnc
