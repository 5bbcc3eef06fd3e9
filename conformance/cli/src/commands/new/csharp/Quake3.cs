// Quake 3 movement on one level floor, as a port that strafekit can judge.
//
//     mcs -out:port.exe THIS_FILE StrafekitAdapter.cs
//     strafekit conform --adapter "mono port.exe"
//
// With .NET, run `dotnet new console` in this folder, delete its Program.cs, run `dotnet build`,
// and give `--adapter "dotnet run --no-build"`.
//
// StrafekitAdapter.cs, beside this file, is the whole protocol. Put your own movement in place of
// `Player`, then add to `Hello` what it can do, and more cases will run. The manual's pages on this
// are docs/porting.md and docs/adapter-protocol.md.

using System;
using System.Collections.Generic;
using StrafekitAdapter;
using static Quake3Port.Space;

namespace Quake3Port
{
    static class Program
    {
        public static readonly Message Hello = new Message
        {
            ["protocol"] = 1,
            ["ruleset"] = "vq3",
            ["has"] = new[] { "ducking" },
            ["cvars"] = new[] { "g_speed", "g_gravity", "pmove_msec" },
            ["fields"] = new[] { "origin", "velocity", "on_ground", "ducked", "jump_held" },
            ["events"] = new[] { "jump" },
            ["unit"] = Unit,
            ["axes"] = new Message { ["forward"] = ForwardAxis, ["right"] = RightAxis, ["up"] = UpAxis },
        };

        static void Main()
        {
            using (var adapter = new Adapter(Hello, (world, start, cvars) => new Player(world, start, cvars)))
                adapter.Serve();
        }
    }

    /// <summary>How this port measures space. strafekit converts every position, velocity and
    /// angle to suit.</summary>
    static class Space
    {
        /// <summary>The length of one map unit: 0.0254 for a port in metres.</summary>
        public const double Unit = 1.0;

        /// <summary>Of a player whose yaw is 0.</summary>
        public const string ForwardAxis = "+x", RightAxis = "-y", UpAxis = "+z";

        public static readonly Vector Forward = Axis(ForwardAxis), Right = Axis(RightAxis), Up = Axis(UpAxis);

        /// <summary>Rounds to a 32-bit float, as the original does after every operation. Declaring
        /// `float` is not enough: a runtime may keep more bits until it meets a cast. Return
        /// `number` instead for a port in doubles, and judge it with --tolerance.</summary>
        public static double Real(double number) => (float)number;

        public static double Height(Vector vector) => vector.Dot(Up);

        public static Vector Level(Vector vector) => vector - Up * Height(vector);

        static Vector Axis(string name)
        {
            var axis = new Vector(name[1] == 'x' ? 1 : 0, name[1] == 'y' ? 1 : 0, name[1] == 'z' ? 1 : 0);
            return name[0] == '-' ? axis * -1 : axis;
        }
    }

    struct Vector
    {
        public readonly double X, Y, Z;

        public Vector(double x, double y, double z)
        {
            X = Real(x);
            Y = Real(y);
            Z = Real(z);
        }

        public Vector(Json parts) : this(parts[0].Number, parts[1].Number, parts[2].Number) { }

        public bool IsZero => X == 0 && Y == 0 && Z == 0;

        public double Length => Real(Math.Sqrt(Dot(this)));

        public Vector Direction => Dot(this) == 0 ? this : this * Real(1 / Length);

        /// <summary>The length as normalising finds it, which differs in the last bit.</summary>
        public double NormalisingLength => Dot(this) == 0 ? 0 : Real(Dot(this) * Real(1 / Length));

        public static Vector operator +(Vector a, Vector b) => new Vector(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        public static Vector operator -(Vector a, Vector b) => new Vector(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        public static Vector operator *(Vector a, double by) => new Vector(a.X * by, a.Y * by, a.Z * by);

        public double Dot(Vector other) => Real(Real(Real(X * other.X) + Real(Y * other.Y)) + Real(Z * other.Z));

        public double[] ToArray() => new[] { X, Y, Z };
    }

    struct Keys
    {
        public double Forward, Right, Up;
    }

    sealed class Player : IPlayer
    {
        const double Feet = 24 * Unit; // How far the feet are below the origin.
        const double Centre = 4 * Unit; // How far the middle of the box is above the origin, or below if ducked.
        const double Gap = 0.125 * Unit; // A move stops this far short of a surface.
        const double GroundReach = 0.25 * Unit;
        const double StepHeight = 18 * Unit;
        const double StopSpeed = 100 * Unit;
        const double JumpSpeed = 270 * Unit;
        const double LiftOffSpeed = 10 * Unit; // One who rises faster than this is not on the ground.
        const double HardLandingSpeed = 200 * Unit;
        const int LandingMs = 250; // For so long after a hard landing, the floor takes no speed from a move.
        const double Friction = 6;
        const double GroundAcceleration = 10;
        const double AirAcceleration = 1;
        const double DuckedShare = 0.25; // Of the running speed.
        const double Overclip = 1.001; // A surface takes away a little more than the speed into it.
        const int FullKey = 127;
        const int JumpKey = 10; // The least `up` that jumps.
        const int Turn = 65536; // An angle is a whole number of these parts of a turn.
        const int PitchLimit = 16000;

        readonly double floor, runSpeed, gravity;
        Vector origin, velocity;
        bool onGround, ducked, jumpHeld;
        int pitchOffset, landingMs;

        // These last for one tick.
        readonly List<Message> events = new List<Message>();
        double dt, fallSpeed;
        Vector ahead, aside;

        public Player(Json world, Json start, Json cvars)
        {
            floor = Height(new Vector(world["brushes"][0]["max"]));
            runSpeed = Math.Truncate(cvars["g_speed"].Number) * Unit;
            gravity = Math.Truncate(cvars["g_gravity"].Number) * Unit;
            SetState(start);
        }

        public void SetState(Json state)
        {
            if (state.Has("origin")) origin = new Vector(state["origin"]);
            if (state.Has("velocity")) velocity = new Vector(state["velocity"]);
            if (state.Has("on_ground")) onGround = state["on_ground"].Bool;
            if (state.Has("ducked")) ducked = state["ducked"].Bool;
            if (state.Has("jump_held")) jumpHeld = state["jump_held"].Bool;
        }

        public Message GetState() => new Message
        {
            ["origin"] = origin.ToArray(),
            ["velocity"] = velocity.ToArray(),
            ["on_ground"] = onGround,
            ["ducked"] = ducked,
            ["jump_held"] = jumpHeld,
        };

        public IEnumerable<Message> Tick(Json command)
        {
            events.Clear();
            int msec = (int)command["msec"].Number;
            dt = Real(msec * Real(0.001));
            Look(command["pitch"].Number, command["yaw"].Number);
            var keys = new Keys
            {
                Forward = command["forward"].Number,
                Right = command["right"].Number,
                Up = command["up"].Number,
            };
            jumpHeld = jumpHeld && keys.Up >= JumpKey;
            ducked = keys.Up < 0;
            fallSpeed = -Height(velocity);
            FindGround();
            landingMs = Math.Max(landingMs - msec, 0);
            // A jump comes before friction, so a hop on the tick after landing loses no speed.
            if (onGround && jumpHeld) keys.Up = 0;
            else if (onGround && keys.Up >= JumpKey) Jump();
            ApplyFriction();
            if (onGround) Walk(keys);
            else Fly(keys);
            FindGround();
            SnapVelocity();
            return events;
        }

        static int ToParts(double degrees) => Wrapped((long)Math.Round(degrees * Turn / 360));

        static int Wrapped(long parts) => (int)((parts + Turn / 2) & (Turn - 1)) - Turn / 2;

        static double ToRadians(int parts) => Real(parts * 360.0 / Turn * Real(Math.PI / 180));

        void Look(double pitch, double yaw)
        {
            int wanted = Wrapped(ToParts(pitch) + pitchOffset);
            int allowed = Math.Max(-PitchLimit, Math.Min(wanted, PitchLimit));
            pitchOffset += allowed - wanted;
            double turned = ToRadians(ToParts(yaw));
            double sine = Real(Math.Sin(turned)), cosine = Real(Math.Cos(turned));
            // The pitch cancels out, but for what it does to the last bit.
            ahead = ((Forward * cosine - Right * sine) * Real(Math.Cos(ToRadians(allowed)))).Direction;
            aside = (Forward * sine + Right * cosine).Direction;
        }

        /// <summary>Returns how much of a move is made before the floor stops it, and pulls `end`
        /// back to there.</summary>
        double Sweep(Vector start, ref Vector end)
        {
            // Measuring from the middle of the box changes only the last bit.
            double centre = ducked ? -Centre : Centre;
            double touching = Real(floor + Feet + centre);
            double before = Real(Real(Height(start) + centre) - touching);
            double after = Real(Real(Height(end) + centre) - touching);
            if (after >= Gap || after >= before) return 1;
            double share = Real(Math.Max(0, (before - Gap) / Real(before - after)));
            if (share >= 1) return 1;
            end = start + (end - start) * share;
            return share;
        }

        bool IsFloorWithin(double reach)
        {
            Vector below = origin - Up * reach;
            return Sweep(origin, ref below) < 1;
        }

        void FindGround()
        {
            bool wasAirborne = !onGround;
            onGround = IsFloorWithin(GroundReach) && Height(velocity) <= LiftOffSpeed;
            if (onGround && wasAirborne && fallSpeed > HardLandingSpeed) landingMs = LandingMs;
        }

        void Jump()
        {
            events.Add(new Message { ["event"] = "jump", ["amount"] = JumpSpeed, ["vector"] = velocity.ToArray() });
            velocity = Level(velocity) + Up * JumpSpeed;
            onGround = false;
            jumpHeld = true;
        }

        void ApplyFriction()
        {
            double speed = (onGround ? Level(velocity) : velocity).Length;
            if (speed < Unit)
            {
                velocity -= Level(velocity);
            }
            else if (onGround)
            {
                double loss = Real(Real(Math.Max(speed, StopSpeed) * Friction) * dt);
                velocity *= Real(Math.Max(Real(speed - loss), 0) / speed);
            }
        }

        /// <summary>Where the keys point. Its length depends on how far they are pressed.</summary>
        Vector Wish(Keys keys) => ahead * keys.Forward + aside * keys.Right;

        /// <summary>The speed that the keys ask for. Two keys are no faster than one.</summary>
        double WishSpeed(Keys keys)
        {
            double size = Wish(keys).NormalisingLength;
            if (size == 0) return 0;
            double strongest = Math.Max(Math.Max(Math.Abs(keys.Forward), Math.Abs(keys.Right)), Math.Abs(keys.Up));
            double total = Real(FullKey * new Vector(keys.Forward, keys.Right, keys.Up).Length);
            return Real(size * Real(runSpeed * strongest / total));
        }

        void Accelerate(Vector direction, double speed, double rate)
        {
            double room = Real(speed - velocity.Dot(direction));
            if (room > 0) velocity += direction * Math.Min(Real(Real(rate * dt) * speed), room);
        }

        void Walk(Keys keys)
        {
            double speed = WishSpeed(keys);
            if (ducked) speed = Math.Min(speed, runSpeed * DuckedShare);
            Accelerate(Wish(keys).Direction, speed, GroundAcceleration);
            // The whole speed is kept, even what is left of a fall. That is the overbounce.
            velocity = Clip(velocity, Up).Direction * velocity.Length;
            if (!Level(velocity).IsZero) Move(velocity, velocity);
        }

        void Fly(Keys keys)
        {
            Accelerate(Wish(keys).Direction, WishSpeed(keys), AirAcceleration);
            // The move has half of the tick's gravity, and the velocity all of it.
            Vector after = velocity - Up * Real(gravity * dt);
            Move((velocity + after) * 0.5, after);
        }

        /// <summary>What a surface leaves of a velocity.</summary>
        static Vector Clip(Vector vector, Vector normal)
        {
            double along = vector.Dot(normal);
            return vector - normal * Real(along < 0 ? along * Real(Overclip) : along / Real(Overclip));
        }

        /// <summary>Takes what a landing does from the velocity that moves the player, and from the
        /// one that it keeps.</summary>
        static void Deflect(ref Vector moving, ref Vector final)
        {
            Vector heading = moving.Direction, undeflected = moving;
            moving = Clip(moving, Up);
            final = Clip(final, Up);
            // The move's own direction counts as a second surface. That shows in a steep fall.
            if (moving.Dot(heading) >= 0.1 * Unit) return;
            moving = Clip(moving, heading);
            final = Clip(final, heading);
            if (Height(moving) >= 0) return;
            // Only what runs along both is left, which is a rounding error.
            Vector crease = (Forward * heading.Dot(Right) - Right * heading.Dot(Forward)).Direction;
            moving = crease * crease.Dot(undeflected);
            final = new Vector(0, 0, 0);
        }

        /// <summary>Moves from `start`, takes the velocity that is left, and says whether it met
        /// the floor.</summary>
        bool Slide(Vector start, Vector moving, Vector final, out Vector end)
        {
            end = start + moving * dt;
            double share = Sweep(start, ref end);
            velocity = final;
            if (share == 1) return false;
            Deflect(ref moving, ref final);
            if (landingMs == 0) velocity = final;
            end += moving * Real(dt - Real(dt * share));
            return true;
        }

        void Move(Vector moving, Vector final)
        {
            Vector end;
            bool hit = Slide(origin, moving, final, out end);
            if (hit && (Height(velocity) <= 0 || IsFloorWithin(StepHeight)))
            {
                // A move that is stopped is tried again as a step: up, along and back down.
                Vector raised = origin + Up * StepHeight, along;
                Slide(raised, moving, final, out along);
                end = along - Up * Height(raised - origin);
                if (Sweep(along, ref end) < 1) velocity = Clip(velocity, Up);
            }
            origin = end;
        }

        /// <summary>Rounds to whole units a second, halves to even. It is why jumps are higher at
        /// 125 fps.</summary>
        void SnapVelocity() => velocity = new Vector(Snap(velocity.X), Snap(velocity.Y), Snap(velocity.Z));

        static double Snap(double speed) => Math.Round(speed / Unit, MidpointRounding.ToEven) * Unit;
    }
}
