// The adapter protocol of strafekit, for any port in C#. It holds no physics, and needs no package.
//
// Copy this file into your project, make your player an `IPlayer`, and call `Serve`. Or, in Unity
// or Godot, start `strafekit conform --adapter tcp:7878`, call `Connect(7878)` when the scene
// starts, `Poll()` in every frame, and `Dispose()` when it ends.
// The manual's page on the messages is docs/adapter-protocol.md.

// Older compilers cannot mark what may be null, so a newer one is told not to expect it.
#if NET
#pragma warning disable CS8600, CS8603, CS8604, CS8618, CS8625
#endif

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;

namespace StrafekitAdapter
{
    /// <summary>What the protocol asks of a port. It answers in anything that
    /// <see cref="Json.Write"/> takes, such as an array of three numbers for a vector.</summary>
    public interface IPlayer
    {
        /// <summary>Applies one command for its `msec`, and returns its events.</summary>
        IEnumerable<Message> Tick(Json command);

        /// <summary>The value of each field that the port declares.</summary>
        Message GetState();

        /// <summary>Takes the values of some of those fields.</summary>
        void SetState(Json state);
    }

    /// <summary>Makes the player of one case.</summary>
    public delegate IPlayer NewPlayer(Json world, Json start, Json cvars);

    /// <summary>A JSON object to send.</summary>
    public sealed class Message : Dictionary<string, object> { }

    /// <summary>Answers strafekit's requests, on the thread that calls it.</summary>
    public sealed class Adapter : IDisposable
    {
        const int WaitMicroseconds = 1000;

        readonly Message hello;
        readonly NewPlayer newPlayer;
        readonly byte[] received = new byte[1 << 16];
        IPlayer player;
        Socket link;
        string unread = "";

        /// <summary>`hello` declares the port.</summary>
        public Adapter(Message hello, NewPlayer newPlayer)
        {
            this.hello = hello;
            this.newPlayer = newPlayer;
        }

        /// <summary>Answers until the requests end: over TCP if the environment names a port, and
        /// otherwise over the standard streams.</summary>
        public void Serve()
        {
            string tcpPort = Environment.GetEnvironmentVariable("STRAFEKIT_TCP_PORT");
            if (tcpPort != null)
            {
                Connect(int.Parse(tcpPort, CultureInfo.InvariantCulture));
                while (Poll()) { }
                return;
            }
            var requests = new StreamReader(Console.OpenStandardInput());
            var replies = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
            for (string line = requests.ReadLine(); line != null; line = requests.ReadLine())
                replies.Write(Answer(line));
        }

        /// <summary>Connects to `--adapter tcp:NUMBER`, or throws if nothing listens.</summary>
        public void Connect(int tcpPort)
        {
            Dispose();
            link = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
            link.NoDelay = true;
            link.Connect(IPAddress.Loopback, tcpPort);
        }

        /// <summary>Answers requests for about so long. Returns false once they end.</summary>
        public bool Poll(int milliseconds = 10)
        {
            var clock = Stopwatch.StartNew();
            while (link != null && link.Connected)
            {
                if (link.Poll(WaitMicroseconds, SelectMode.SelectRead)) AnswerWhatHasCome();
                if (clock.ElapsedMilliseconds >= milliseconds) return link != null;
            }
            return false;
        }

        /// <summary>Closes the connection, if there is one.</summary>
        public void Dispose()
        {
            link?.Close();
            link = null;
            unread = "";
        }

        void AnswerWhatHasCome()
        {
            SocketError error;
            int count = link.Receive(received, 0, received.Length, SocketFlags.None, out error);
            if (count == 0 || error != SocketError.Success)
            {
                Dispose();
                return;
            }
            string[] lines = (unread + Encoding.ASCII.GetString(received, 0, count)).Split('\n');
            unread = lines.Last();
            foreach (string line in lines.Take(lines.Length - 1))
                link.Send(Encoding.UTF8.GetBytes(Answer(line)));
        }

        string Answer(string line)
        {
            Json request = Json.Parse(line);
            var reply = new Message { ["reply"] = request["id"].Number };
            switch (request["do"].Text)
            {
                case "hello":
                    foreach (var pair in hello) reply[pair.Key] = pair.Value;
                    break;
                case "start":
                    player = newPlayer(request["world"], request["start"], request["cvars"]);
                    reply["state"] = player.GetState();
                    break;
                default:
                    if (request.Has("set")) player.SetState(request["set"]);
                    reply["events"] = player.Tick(request["command"]).ToList();
                    reply["state"] = player.GetState();
                    break;
            }
            return Json.Write(reply) + "\n";
        }
    }

    /// <summary>A JSON value that was received. Asking it for the wrong kind throws.</summary>
    public sealed class Json
    {
        readonly object value;

        Json(object value) { this.value = value; }

        public bool IsNull => value == null;
        public bool Bool => (bool)value;
        public double Number => (double)value;
        public string Text => (string)value;
        public List<Json> Items => (List<Json>)value;
        public Dictionary<string, Json> Members => (Dictionary<string, Json>)value;
        public Json this[int index] => Items[index];
        public Json this[string key] => Members[key];

        public bool Has(string key) => Members.ContainsKey(key);

        public static Json Parse(string text) => new Json(new Reader(text).ReadValue());

        /// <summary>Writes null, a switch, a number, text, or a list or dictionary of those.
        /// Numbers keep every bit, and have a decimal point in every culture.</summary>
        public static string Write(object value)
        {
            if (value == null) return "null";
            if (value is bool) return (bool)value ? "true" : "false";
            if (value is string) return "\"" + string.Concat(((string)value).Select(Escape)) + "\"";
            if (value is IDictionary)
            {
                var members = (IDictionary)value;
                var keys = members.Keys.Cast<string>();
                var pairs = keys.Select(key => Write(key) + ":" + Write(members[key]));
                return "{" + string.Join(",", pairs) + "}";
            }
            if (value is IEnumerable)
                return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Write)) + "]";
            double number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
            if (double.IsNaN(number) || double.IsInfinity(number)) return "null";
            return number.ToString("G17", CultureInfo.InvariantCulture);
        }

        static string Escape(char letter) =>
            letter < ' ' || letter == '"' || letter == '\\'
                ? "\\u" + ((int)letter).ToString("x4", CultureInfo.InvariantCulture)
                : letter.ToString();

        sealed class Reader
        {
            readonly string text;
            int at;

            public Reader(string text) { this.text = text; }

            public object ReadValue()
            {
                if (Take("{")) return ReadMembers();
                if (Take("[")) return ReadItems();
                if (Take("\"")) return ReadText();
                if (Take("true")) return true;
                if (Take("false")) return false;
                if (Take("null")) return null;
                int start = at;
                while (at < text.Length && "+-.0123456789eE".IndexOf(text[at]) >= 0) at++;
                return double.Parse(text.Substring(start, at - start), CultureInfo.InvariantCulture);
            }

            Dictionary<string, Json> ReadMembers()
            {
                var members = new Dictionary<string, Json>();
                while (!Take("}"))
                {
                    if (members.Count > 0) Expect(",");
                    Expect("\"");
                    string key = ReadText();
                    Expect(":");
                    members.Add(key, new Json(ReadValue()));
                }
                return members;
            }

            List<Json> ReadItems()
            {
                var items = new List<Json>();
                while (!Take("]"))
                {
                    if (items.Count > 0) Expect(",");
                    items.Add(new Json(ReadValue()));
                }
                return items;
            }

            string ReadText()
            {
                int start = at;
                while (text[at] != '"') at += text[at] == '\\' ? 2 : 1;
                // Each of JSON's escapes means the same in a regular expression.
                return Regex.Unescape(text.Substring(start, at++ - start));
            }

            bool Take(string token)
            {
                while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
                if (string.CompareOrdinal(text, at, token, 0, token.Length) != 0) return false;
                at += token.Length;
                return true;
            }

            void Expect(string token)
            {
                if (!Take(token)) throw new FormatException($"expected {token} at column {at + 1}");
            }
        }
    }
}
