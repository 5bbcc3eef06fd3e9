title: {{ success.trick }} from {{ answer.height }} units, by {{ answer.way }}
{{ rules }}
world:
  brushes:
{%- for [min, max] in ledge::boxes(*answer.height) %}
    - box: [[{{ min.to_array()|join(", ") }}], [{{ max.to_array()|join(", ") }}]]
{%- endfor %}
start: { origin: [{{ ledge::origin(survey.question.engine(), *answer.height).to_array()|join(", ") }}] }
input:
{%- for step in success.steps %}
  - {{ step_text(step, *loop.first)|fmt("{:<44}") }} # {{ step.purpose }}
{%- endfor %}
  - { ticks: {{ TICKS_AFTER }} }
expect:
  - { at: {{ last_tick() }}, happens: {{ success.trick }}, {{ outcome() }} }

