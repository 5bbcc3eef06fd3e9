// Quake 3 movement on one level floor, as a port that strafekit can judge.
//
//     c++ -std=c++17 -ffp-contract=off -o port THIS_FILE
//     strafekit conform --adapter ./port
//
// The original rounds after every operation, so do not let the compiler fuse a multiplication with
// an addition (that is the flag above), and do not use -ffast-math or /fp:fast.
//
// strafekit_adapter.hpp, beside this file, is the whole protocol. Put your own movement in place of
// `Player`, then add to `hello` what it can do, and more cases will run. The manual's pages on this
// are docs/porting.md and docs/adapter-protocol.md.

#include "strafekit_adapter.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

namespace {

using strafekit_adapter::Json;

// The original's numbers. Make it `double` for a port in doubles, and judge that with --tolerance.
using Real = float;

// How this port measures space. strafekit converts every position, velocity and angle to suit.
constexpr Real UNIT = 1.0; // The length of one map unit: 0.0254 for a port in metres.
constexpr char FORWARD_AXIS[] = "+x"; // These are of a player whose yaw is 0.
constexpr char RIGHT_AXIS[] = "-y";
constexpr char UP_AXIS[] = "+z";

Json hello() {
    return Json::object({
        {"protocol", 1},
        {"ruleset", "vq3"},
        {"has", Json::array({"ducking"})},
        {"cvars", Json::array({"g_speed", "g_gravity", "pmove_msec"})},
        {"fields", Json::array({"origin", "velocity", "on_ground", "ducked", "jump_held"})},
        {"events", Json::array({"jump"})},
        {"unit", UNIT},
        {"axes", Json::object({{"forward", FORWARD_AXIS}, {"right", RIGHT_AXIS}, {"up", UP_AXIS}})},
    });
}

constexpr Real FEET = 24 * UNIT;  // How far the feet are below the origin.
constexpr Real CENTRE = 4 * UNIT; // How far the box's middle is above it, or below if ducked.
constexpr Real GAP = UNIT / 8;    // A move stops this far short of a surface.
constexpr Real GROUND_REACH = UNIT / 4;
constexpr Real STEP_HEIGHT = 18 * UNIT;
constexpr Real STOP_SPEED = 100 * UNIT;
constexpr Real JUMP_SPEED = 270 * UNIT;
constexpr Real LIFT_OFF_SPEED = 10 * UNIT; // One who rises faster than this is not on the ground.
constexpr Real HARD_LANDING_SPEED = 200 * UNIT;
constexpr int LANDING_MS = 250; // For so long after a hard landing, the floor takes no speed.
constexpr Real FRICTION = 6;
constexpr Real GROUND_ACCELERATION = 10;
constexpr Real AIR_ACCELERATION = 1;
constexpr Real DUCKED_SHARE = 0.25;    // Of the running speed.
constexpr Real OVERCLIP = Real(1.001); // A surface takes a little more than the speed into it.
constexpr Real FULL_KEY = 127;
constexpr Real JUMP_KEY = 10; // The least `up` that jumps.
constexpr int TURN = 65536;   // An angle is a whole number of these parts of a turn.
constexpr int PITCH_LIMIT = 16000;
constexpr Real RADIANS_PER_DEGREE = Real(3.14159265358979323846 / 180);

struct Vector {
    Real x = 0, y = 0, z = 0;

    Vector operator+(Vector other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vector operator-(Vector other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vector operator*(Real factor) const { return {x * factor, y * factor, z * factor}; }
    Real dot(Vector other) const { return x * other.x + y * other.y + z * other.z; }
    Real length() const { return std::sqrt(dot(*this)); }
    bool is_zero() const { return x == 0 && y == 0 && z == 0; }

    /// Its direction, and its length as normalising finds it, which differs in the last bit.
    std::pair<Vector, Real> normalised() const {
        if (dot(*this) == 0) return {*this, Real(0)};
        const Real inverse = 1 / length();
        return {*this * inverse, dot(*this) * inverse};
    }

    Vector direction() const { return normalised().first; }
};

Real to_real(const Json& number) { return Real(number.number()); }

Vector to_vector(const Json& parts) {
    return {to_real(parts[0]), to_real(parts[1]), to_real(parts[2])};
}

Json to_json(Vector vector) { return Json::array({vector.x, vector.y, vector.z}); }

constexpr Vector axis(const char* name) {
    const Real sign = name[0] == '-' ? -1 : 1;
    return {name[1] == 'x' ? sign : 0, name[1] == 'y' ? sign : 0, name[1] == 'z' ? sign : 0};
}

constexpr Vector FORWARD = axis(FORWARD_AXIS), RIGHT = axis(RIGHT_AXIS), UP = axis(UP_AXIS);

Real height(Vector vector) { return vector.dot(UP); }

Vector level(Vector vector) { return vector - UP * height(vector); }

/// What a surface leaves of a velocity.
Vector clip(Vector velocity, Vector normal = UP) {
    const Real along = velocity.dot(normal);
    return velocity - normal * (along < 0 ? along * OVERCLIP : along / OVERCLIP);
}

/// What a landing leaves of the velocity that moves the player, and of the one that it keeps.
std::pair<Vector, Vector> deflect(Vector velocity, Vector final) {
    const Vector heading = velocity.direction();
    Vector moving = clip(velocity), kept = clip(final);
    // The move's own direction counts as a second surface. That shows in a steep fall.
    if (moving.dot(heading) < 0.1 * UNIT) {
        moving = clip(moving, heading);
        kept = clip(kept, heading);
        if (height(moving) < 0) {
            // Only what runs along both is left, which is a rounding error.
            const Vector across = FORWARD * heading.dot(RIGHT) - RIGHT * heading.dot(FORWARD);
            const Vector crease = across.direction();
            return {crease * crease.dot(velocity), Vector()};
        }
    }
    return {moving, kept};
}

/// The same angle, within half a turn of 0.
int wrapped(long long parts) { return int((parts + TURN / 2) & (TURN - 1)) - TURN / 2; }

int to_parts(double degrees) { return wrapped(std::llrint(degrees * TURN / 360)); }

/// Worked out in doubles and then rounded, which `sinf` and `cosf` do not always match.
std::pair<Real, Real> sine_and_cosine(int parts) {
    const double radians = Real(parts * 360.0 / TURN * RADIANS_PER_DEGREE);
    return {Real(std::sin(radians)), Real(std::cos(radians))};
}

struct Keys {
    Real forward, right, up;
};

class Player final : public strafekit_adapter::Player {
public:
    Player(const Json& world, const Json& start, const Json& cvars)
        : floor_(height(to_vector(world["brushes"][0]["max"]))),
          run_speed_(std::trunc(to_real(cvars["g_speed"])) * UNIT),
          gravity_(std::trunc(to_real(cvars["g_gravity"])) * UNIT) {
        Player::set(start);
    }

    void set(const Json& state) override {
        if (state.has("origin")) origin_ = to_vector(state["origin"]);
        if (state.has("velocity")) velocity_ = to_vector(state["velocity"]);
        if (state.has("on_ground")) on_ground_ = state["on_ground"].is_true();
        if (state.has("ducked")) ducked_ = state["ducked"].is_true();
        if (state.has("jump_held")) jump_held_ = state["jump_held"].is_true();
    }

    Json state() const override {
        return Json::object({
            {"origin", to_json(origin_)},
            {"velocity", to_json(velocity_)},
            {"on_ground", on_ground_},
            {"ducked", ducked_},
            {"jump_held", jump_held_},
        });
    }

    std::vector<Json> tick(const Json& command) override {
        const int msec = int(command["msec"].number());
        dt_ = Real(msec) * Real(0.001);
        look(command["pitch"].number(), command["yaw"].number());
        Keys keys{to_real(command["forward"]), to_real(command["right"]), to_real(command["up"])};
        jump_held_ = jump_held_ && keys.up >= JUMP_KEY;
        ducked_ = keys.up < 0;
        fall_speed_ = -height(velocity_);
        find_ground();
        landing_ms_ = std::max(landing_ms_ - msec, 0);
        // A jump comes before friction, so a hop on the tick after landing loses no speed.
        if (on_ground_ && jump_held_) keys.up = 0;
        else if (on_ground_ && keys.up >= JUMP_KEY) jump();
        apply_friction();
        if (on_ground_) walk(keys);
        else fly(keys);
        find_ground();
        snap_velocity();
        return std::exchange(events_, {});
    }

private:
    /// Where a move stops, and how much of it is made before the floor stops it.
    struct Sweep {
        Vector end;
        Real share;
    };

    /// Where a move ends, the velocity that it leaves, and whether it met the floor.
    struct Slide {
        Vector end, velocity;
        bool hit;
    };

    void look(double pitch, double yaw) {
        const int wanted = wrapped(to_parts(pitch) + pitch_offset_);
        const int allowed = std::clamp(wanted, -PITCH_LIMIT, PITCH_LIMIT);
        pitch_offset_ += allowed - wanted;
        const auto [sine, cosine] = sine_and_cosine(to_parts(yaw));
        // The pitch cancels out, but for what it does to the last bit.
        ahead_ = ((FORWARD * cosine - RIGHT * sine) * sine_and_cosine(allowed).second).direction();
        aside_ = (FORWARD * sine + RIGHT * cosine).direction();
    }

    Sweep sweep(Vector start, Vector end) const {
        // Measuring from the middle of the box changes only the last bit.
        const Real centre = ducked_ ? -CENTRE : CENTRE;
        const Real touching = floor_ + (FEET + centre);
        const Real before = height(start) + centre - touching;
        const Real after = height(end) + centre - touching;
        if (after >= GAP || after >= before) return {end, 1};
        // The original does this one division in doubles.
        const Real share = Real(std::max(0.0, (double(before) - GAP) / (before - after)));
        return share < 1 ? Sweep{start + (end - start) * share, share} : Sweep{end, 1};
    }

    bool is_floor_within(Real reach) const {
        return sweep(origin_, origin_ - UP * reach).share < 1;
    }

    void find_ground() {
        const bool was_airborne = !on_ground_;
        on_ground_ = is_floor_within(GROUND_REACH) && height(velocity_) <= LIFT_OFF_SPEED;
        if (on_ground_ && was_airborne && fall_speed_ > HARD_LANDING_SPEED) {
            landing_ms_ = LANDING_MS;
        }
    }

    void jump() {
        events_.push_back(Json::object(
            {{"event", "jump"}, {"amount", JUMP_SPEED}, {"vector", to_json(velocity_)}}));
        velocity_ = level(velocity_) + UP * JUMP_SPEED;
        on_ground_ = false;
        jump_held_ = true;
    }

    void apply_friction() {
        const Real speed = (on_ground_ ? level(velocity_) : velocity_).length();
        if (speed < UNIT) {
            velocity_ = velocity_ - level(velocity_);
        } else if (on_ground_) {
            const Real loss = std::max(speed, STOP_SPEED) * FRICTION * dt_;
            velocity_ = velocity_ * (std::max(speed - loss, Real(0)) / speed);
        }
    }

    /// The direction and the speed that the keys ask for. Two keys are no faster than one.
    std::pair<Vector, Real> wish(Keys keys) const {
        const auto [forward, right, up] = keys;
        const auto [direction, size] = (ahead_ * forward + aside_ * right).normalised();
        if (size == 0) return {direction, size};
        const Real strongest = std::max({std::abs(forward), std::abs(right), std::abs(up)});
        const Real total = FULL_KEY * Vector{forward, right, up}.length();
        return {direction, size * (run_speed_ * strongest / total)};
    }

    void accelerate(Vector direction, Real speed, Real rate) {
        const Real room = speed - velocity_.dot(direction);
        if (room > 0) velocity_ = velocity_ + direction * std::min(rate * dt_ * speed, room);
    }

    void walk(Keys keys) {
        auto [direction, speed] = wish(keys);
        if (ducked_) speed = std::min(speed, run_speed_ * DUCKED_SHARE);
        accelerate(direction, speed, GROUND_ACCELERATION);
        // The whole speed is kept, even what is left of a fall. That is the overbounce.
        velocity_ = clip(velocity_).direction() * velocity_.length();
        if (!level(velocity_).is_zero()) move(velocity_, velocity_);
    }

    void fly(Keys keys) {
        const auto [direction, speed] = wish(keys);
        accelerate(direction, speed, AIR_ACCELERATION);
        // The move has half of the tick's gravity, and the velocity all of it.
        const Vector after = velocity_ - UP * (gravity_ * dt_);
        move((velocity_ + after) * 0.5, after);
    }

    Slide slide(Vector start, Vector velocity, Vector final) const {
        const auto [end, share] = sweep(start, start + velocity * dt_);
        if (share == 1) return {end, final, false};
        const auto [moving, kept] = deflect(velocity, final);
        return {end + moving * (dt_ - dt_ * share), landing_ms_ > 0 ? final : kept, true};
    }

    void move(Vector velocity, Vector final) {
        Slide slid = slide(origin_, velocity, final);
        if (slid.hit && (height(slid.velocity) <= 0 || is_floor_within(STEP_HEIGHT))) {
            // A move that is stopped is tried again as a step: up, along and back down.
            const Vector raised = origin_ + UP * STEP_HEIGHT;
            slid = slide(raised, velocity, final);
            const Sweep down = sweep(slid.end, slid.end - UP * height(raised - origin_));
            slid.end = down.end;
            if (down.share < 1) slid.velocity = clip(slid.velocity);
        }
        origin_ = slid.end;
        velocity_ = slid.velocity;
    }

    /// Rounds to whole units a second, halves to even. It is why jumps are higher at 125 fps.
    void snap_velocity() {
        const auto snap = [](Real speed) { return std::nearbyint(speed / UNIT) * UNIT; };
        velocity_ = {snap(velocity_.x), snap(velocity_.y), snap(velocity_.z)};
    }

    const Real floor_, run_speed_, gravity_;
    Vector origin_, velocity_;
    bool on_ground_ = false, ducked_ = false, jump_held_ = false;
    int pitch_offset_ = 0, landing_ms_ = 0;

    // These last for one tick.
    std::vector<Json> events_;
    Real dt_ = 0, fall_speed_ = 0;
    Vector ahead_, aside_;
};

} // namespace

int main() {
    strafekit_adapter::Adapter adapter(hello(), [](auto& world, auto& start, auto& cvars) {
        return std::make_unique<Player>(world, start, cvars);
    });
    return adapter.serve() ? 0 : 1;
}
