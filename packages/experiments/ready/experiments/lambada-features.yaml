# What each feature group adds on LAMBADA: the CPU-sized reader without one group at a time.
preset: lambada/default
variants:
  all:
  no-standard: { set: { features.standard: false } }
  no-entity: { set: { features.entity: false } }
  no-discourse: { set: { features.discourse: false } }
  no-speaker: { set: { features.speaker: false } }
  no-proximity: { set: { features.proximity: false } }
  none:
    set:
      features: { standard: false, entity: false, discourse: false, speaker: false, proximity: false }
