// Replays a recording of an original engine, and compares every position and velocity exactly.
//
//     Replay RULESET MAP.bsp RECORDING.csv X Y Z
//
// X, Y and Z are where the player's feet begin. The player is unarmed, and takes no damage.

using System;
using System.Globalization;
using System.IO;
using System.Runtime.InteropServices;

/// <summary>The part of strafekit_game.h that a replay needs.</summary>
public static class Strafekit
{
    const string Library = "strafekit_embed";
    const UnmanagedType Text = UnmanagedType.LPUTF8Str;

    public enum Axis : uint { X, Y, Z, MinusX, MinusY, MinusZ }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vector { public float X, Y, Z; }

    [StructLayout(LayoutKind.Sequential)]
    public struct Space { public Axis Forward, Right, Up; public float Scale; }

    [StructLayout(LayoutKind.Sequential)]
    public struct Spawn
    {
        public Vector Feet, Velocity;
        public int Health;
        public byte God, Ducked, Weapon;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Command
    {
        public int Msec;
        public float Forward, Right, Up, Pitch, Yaw;
        public byte Jump, Duck, Attack, Use, Weapon;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Pose { public Vector Feet, Eyes, Velocity, Look; public float Yaw, Pitch; }

    [StructLayout(LayoutKind.Sequential)]
    public struct Player
    {
        public Pose Pose;
        public Vector Origin;
        public float Width, Height;
        public int Health;
        public byte OnGround, Ducked, WaterLevel, Weapon;
    }

    [DllImport(Library)]
    static extern IntPtr skg_error_message(IntPtr error);
    [DllImport(Library)]
    static extern void skg_error_free(IntPtr error);
    [DllImport(Library)]
    public static extern IntPtr skg_physics_new([MarshalAs(Text)] string name, out IntPtr physics);
    [DllImport(Library)]
    public static extern void skg_physics_free(IntPtr physics);
    [DllImport(Library)]
    public static extern IntPtr skg_level_from_bsp(
        [MarshalAs(Text)] string name, ref Space space, byte[] bytes, UIntPtr length, out IntPtr level);
    [DllImport(Library)]
    public static extern void skg_level_free(IntPtr level);
    [DllImport(Library)]
    public static extern IntPtr skg_game_new(
        IntPtr physics, IntPtr level, Spawn[] spawns, UIntPtr count, out IntPtr game);
    [DllImport(Library)]
    public static extern void skg_game_free(IntPtr game);
    [DllImport(Library)]
    public static extern IntPtr skg_game_step_commands(IntPtr game, Command[] commands, UIntPtr count);
    [DllImport(Library)]
    public static extern IntPtr skg_game_player(IntPtr game, uint player, out Player state);

    /// <summary>Turns an error into an exception.</summary>
    public static void Check(IntPtr error)
    {
        if (error == IntPtr.Zero)
            return;
        string message = Marshal.PtrToStringUTF8(skg_error_message(error));
        skg_error_free(error);
        throw new InvalidOperationException(message);
    }
}

public static class Replay
{
    static readonly string[] Compared = { "x", "y", "z", "vx", "vy", "vz" };
    static readonly UIntPtr OnePlayer = (UIntPtr)1;

    static float Number(string text) => float.Parse(text, CultureInfo.InvariantCulture);

    static IntPtr Begin(string ruleset, string map, Strafekit.Vector feet)
    {
        IntPtr physics = IntPtr.Zero, level = IntPtr.Zero;
        try
        {
            Strafekit.Check(Strafekit.skg_physics_new(ruleset, out physics));
            var space = new Strafekit.Space
            {
                Forward = Strafekit.Axis.X,
                Right = Strafekit.Axis.MinusY,
                Up = Strafekit.Axis.Z,
                Scale = 1,
            };
            byte[] bytes = File.ReadAllBytes(map);
            Strafekit.Check(Strafekit.skg_level_from_bsp(map, ref space, bytes, (UIntPtr)bytes.Length, out level));
            Strafekit.Spawn[] spawns = { new Strafekit.Spawn { Feet = feet, God = 1 } };
            Strafekit.Check(Strafekit.skg_game_new(physics, level, spawns, OnePlayer, out IntPtr game));
            return game;
        }
        finally
        {
            Strafekit.skg_level_free(level);
            Strafekit.skg_physics_free(physics);
        }
    }

    /// <summary>Plays one row, and says whether the player is then as the row has it.</summary>
    static bool Matches(IntPtr game, string[] header, string[] row)
    {
        // A recording has no columns for the other engine's buttons, and those count as 0.
        Func<string, float> cell = name =>
        {
            int column = Array.IndexOf(header, name);
            return column < 0 ? 0 : Number(row[column]);
        };
        var command = new Strafekit.Command
        {
            Msec = (int)cell("msec"),
            Forward = cell("forward"),
            Right = cell("right"),
            Up = cell("up"),
            Pitch = cell("pitch"),
            Yaw = cell("yaw"),
            Jump = (byte)cell("jump"),
            Duck = (byte)cell("duck"),
            Use = (byte)cell("use"),
        };
        Strafekit.Check(Strafekit.skg_game_step_commands(game, new[] { command }, OnePlayer));

        Strafekit.Check(Strafekit.skg_game_player(game, 0, out Strafekit.Player player));
        Strafekit.Vector origin = player.Origin, velocity = player.Pose.Velocity;
        float[] ours = { origin.X, origin.Y, origin.Z, velocity.X, velocity.Y, velocity.Z };
        for (int at = 0; at < ours.Length; at++)
        {
            float recorded = cell(Compared[at]);
            if (ours[at] != recorded)
            {
                Console.WriteLine($"tick {row[0]}, {Compared[at]}: expected {recorded:R}, got {ours[at]:R}");
                return false;
            }
        }
        return true;
    }

    public static int Main(string[] arguments)
    {
        if (arguments.Length != 6)
        {
            Console.Error.WriteLine("usage: Replay RULESET MAP.bsp RECORDING.csv X Y Z");
            return 2;
        }
        string[] lines = File.ReadAllLines(arguments[2]);
        string[] header = lines[0].Split(',');
        var feet = new Strafekit.Vector
        {
            X = Number(arguments[3]),
            Y = Number(arguments[4]),
            Z = Number(arguments[5]),
        };
        IntPtr game = Begin(arguments[0], arguments[1], feet);
        try
        {
            for (int line = 1; line < lines.Length; line++)
            {
                if (!Matches(game, header, lines[line].Split(',')))
                    return 1;
            }
            Console.WriteLine($"{lines.Length - 1} ticks match");
            return 0;
        }
        finally
        {
            Strafekit.skg_game_free(game);
        }
    }
}
