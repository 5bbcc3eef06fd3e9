title: {{ title() }}, by {{ answer.way }}
{{ rules }}
world:
  brushes:
{%- for [min, max] in answer.site.boxes(survey.ledge.trial.engine()) %}
    - box: [[{{ min.to_array()|join(", ") }}], [{{ max.to_array()|join(", ") }}]]
{%- endfor %}
start: { {{ start() }} }
input:
{%- for step in steps %}
  - {{ step_text(step, *loop.first)|fmt("{:<44}") }} # {{ step.purpose }}
{%- endfor %}
  - { ticks: {{ TICKS_AFTER }} }
expect:
  - { at: {{ last_tick() }}, {{ outcome() }} }

