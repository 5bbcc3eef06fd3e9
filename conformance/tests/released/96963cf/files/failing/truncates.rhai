// VQ3 with a common mistake: the velocity is cut toward zero, not rounded.

ruleset("vq3", "vq3");

fn on_snap() { player.velocity = truncate(player.velocity); }
