title: The commands do nothing while sv_checkpoints is 0
ruleset: [vq3, goldsrc-kz]
mods: [checkpoints]
input:
  - { command: saveloc }
  - { command: loadloc 1 }
expect:
  - { never: [checkpoint_saved, checkpoint_missing], saved_origins: 0 }
