title: A player's demo on {{ demo.map }}
ruleset: {{ demo.ruleset }}
{%- if !demo.cvars.is_empty() %}
cvars:
{%- for (name, value) in demo.cvars %}
  {{ name }}: {{ value }}
{%- endfor %}
{%- endif %}
{{ world }}start:
  origin: [{{ demo.frames[0].origin.to_array()|join(", ") }}]
  god: true
{%- if self::profile(*demo.engine).foreign_owner("max_speed").is_none() %}
  max_speed: {{ demo.max_speed }}
{%- endif %}
{%- if demo.has_long_jump %}
  long_jump: true
{%- endif %}
{%- if !powerups().is_empty() %}
  powerups: { {{ powerups()|join(", ") }} }
{%- endif %}
{%- if fires %}
  weapon: {{ demo.frames[0].quake3.weapon }}
  ammo: { {{ weapons()|join(": -1, ") }}: -1 }
{%- endif %}

