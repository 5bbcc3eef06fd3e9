title: {{ success.trick }} from {{ answer.height }} units, by {{ answer.way }}
ruleset: {{ ruleset }}
{%- if !mods.is_empty() %}
mods: [{{ mods|join(", ") }}]
{%- endif %}
{%- if !survey.ledge.trial.cvars.is_empty() %}
cvars: { {% for (name, value) in survey.ledge.trial.cvars %}{% if !loop.first %}, {% endif %}{{ name }}: {{ value }}{% endfor %} }
{%- endif %}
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

