# Imported from a demo, and not exact: {{ agreement.reproduced }} of its {{ agreement.ticks }} ticks are compared.
# The recording's `given` column marks the rest, on which the state is set from it.
{%- for (why, ticks) in agreement.given %}
#   {{ ticks }} {{ why }}: {{ why.help() }}
{%- endfor %}
{%- if agreement.inferred > 0 %}
# On {{ agreement.inferred }}, a key's strength is not the demo's but the one that fits.
{%- endif %}
{{ setting }}recording: {{ self::scalar(recording) }}
compare: { position: {{ comparison.position }}, velocity: {{ comparison.velocity }} }

