title: Asking for the empty weapon again cancels the automatic switch
ruleset: [vq3, cpm]
claims: [q3.autoswitch.cancel]
start: { weapon: machinegun, ammo: { machinegun: 0, rocket: 10 } }
input:
  - { hold: [attack], until: autoswitch }
  - { ticks: 30 }
  - { ticks: 100, select: machinegun }
expect:
  - { weapon: machinegun, weapon_state: ready, never: weapon_drop }
