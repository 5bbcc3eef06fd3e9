# Found by `strafekit gap`. This is strafekit's own output, and no recording of a game.
title: A {{ crossing.technique }} jump clears {{ crossing.width }} units ({{ crossing.skill }})
{{ rules }}
world:
  brushes:
{%- for brush in crossing.blocks.boxes(*crossing.width) %}
    - box: {{ self::corners(brush) }}
{%- endfor %}
{%- if let Some(ladder) = crossing.blocks.ladder() %}
  objects:
    - { class: func_ladder, box: {{ self::corners(ladder) }} }
{%- endif %}
start: { origin: {{ crossing.origin }} }
input:
{%- for line in steps %}
  {{ line }}
{%- endfor %}
expect:
  - { from: {{ crossing.take_off_tick }}, to: {{ crossing.landing_tick - 1 }}, on_ground: false }
  - { at: {{ crossing.landing_tick }}, on_ground: true, x: { above: {{ across_x() }} }, z: {{ across_z() }} ± {{ FOOTING }} }
  - { at: end, on_ground: true, x: { above: {{ across_x() }} } }

