title: A jump pad throws a player over a ramp and into water
ruleset: vq3
world:
  brushes:
    - box: [[-1024, -512, -64], [1024, 512, 0]]
    - { box: [[128, -64, 0], [192, 64, 32]], rises: +x, surface: [slick] }
    - { box: [[400, -512, 0], [1024, 512, 40]], contents: water }
  objects:
    - { class: trigger_push, box: [[48, -32, 0], [96, 32, 8]], target: top }
    - { class: target_position, targetname: top, origin: [300, 0, 200] }
input:
  - { hold: [forward], until: jump_pad }
  - { until: water }
expect:
  - { at: apex, z: { above: 200 } }
