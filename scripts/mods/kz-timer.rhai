// Times a run on a kz map as a server's plugin does: from using the start button to using the
// stop button. It knows the two by their `target`.

const START_TARGETS = [
    "counter_start", "clockstartbutton", "firsttimerelay", "but_start", "counter_start_button",
    "multi_start", "timer_startbutton", "start_timer_emi", "gogogo", "hlkz_start",
];
const STOP_TARGETS = [
    "counter_off", "clockstopbutton", "clockstop", "but_stop", "counter_stop_button", "multi_stop",
    "stop_counter", "m_counter_end_emi", "hlkz_finish",
];

cvar("kz_timer", false, "Times runs between a map's start and stop buttons.");
variable("kz_running", false, "A run is being timed.");
variable("kz_start_ms", 0, "The level's clock at the last start.");
variable("kz_time_ms", 0, "The time of the last finished run.");

// A button that is locked, or still pressed in, counts too.
fn on_use() {
    if !cvars.kz_timer || entity_class(stage.entity) != "func_button" { return; }
    let target = entity_key(stage.entity, "target");
    if target in START_TARGETS {
        player.kz_running = true;
        player.kz_start_ms = clock_ms();
        emit("timer_start");
    } else if target in STOP_TARGETS && player.kz_running {
        player.kz_running = false;
        player.kz_time_ms = clock_ms() - player.kz_start_ms;
        emit("timer_finish", player.kz_time_ms);
    }
}
