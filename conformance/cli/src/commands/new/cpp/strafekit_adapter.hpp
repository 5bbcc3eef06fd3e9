// The adapter protocol of strafekit, for any port in C++17. It holds no physics, and uses neither
// exceptions nor RTTI.
//
// Copy this file into your project, derive your player from `Player`, and call `serve`. Or, in a
// running game, start `strafekit conform --adapter tcp:7878`, call `connect(7878)` once, and call
// `poll()` in every frame. The manual's page on the messages is docs/adapter-protocol.md.

#pragma once

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <winsock2.h>
#ifdef _MSC_VER
#pragma comment(lib, "ws2_32") // With MinGW, pass -lws2_32.
#endif
#else
#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iomanip>
#include <iostream>
#include <locale>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace strafekit_adapter {

/// A JSON value. A member or an item that is not there reads as null, and null as 0, false or "".
class Json {
public:
    Json() = default;
    Json(bool value) : kind_(Kind::Switch), number_(value) {}
    Json(int value) : kind_(Kind::Number), number_(value) {}
    Json(double value) : kind_(Kind::Number), number_(value) {}
    Json(std::string value) : kind_(Kind::Text), text_(std::move(value)) {}
    Json(const char* value) : Json(std::string(value)) {}

    static Json array(std::vector<Json> items) {
        Json json;
        json.kind_ = Kind::Array;
        json.items_ = std::move(items);
        return json;
    }

    static Json object(const std::vector<std::pair<std::string, Json>>& members) {
        Json json;
        json.kind_ = Kind::Object;
        for (const auto& [key, value] : members) json.add(key, value);
        return json;
    }

    /// Gives an object one more member.
    void add(std::string key, Json value) {
        keys_.push_back(std::move(key));
        items_.push_back(std::move(value));
    }

    bool is_null() const { return kind_ == Kind::Null; }
    bool is_true() const { return number_ != 0; }
    double number() const { return number_; }
    const std::string& text() const { return text_; }
    /// An array's items, or an object's values in the order of its keys.
    const std::vector<Json>& items() const { return items_; }
    const std::vector<std::string>& keys() const { return keys_; }
    bool has(std::string_view key) const { return !(*this)[key].is_null(); }

    const Json& operator[](std::size_t index) const {
        static const Json null;
        return index < items_.size() ? items_[index] : null;
    }

    const Json& operator[](std::string_view key) const {
        const auto found = std::find(keys_.begin(), keys_.end(), key);
        return (*this)[found == keys_.end() ? items_.size() : std::size_t(found - keys_.begin())];
    }

    /// The value on one line. Numbers keep every bit, and have a decimal point in every locale.
    std::string line() const {
        std::ostringstream out;
        out.imbue(std::locale::classic());
        write(out << std::setprecision(17));
        return out.str() + '\n';
    }

private:
    enum class Kind { Null, Switch, Number, Text, Array, Object };

    void write(std::ostream& out) const {
        if (is_null() || !std::isfinite(number_)) out << "null";
        else if (kind_ == Kind::Switch) out << (is_true() ? "true" : "false");
        else if (kind_ == Kind::Number) out << number_;
        else if (kind_ == Kind::Text) write_text(out, text_);
        else write_items(out);
    }

    void write_items(std::ostream& out) const {
        const bool is_object = kind_ == Kind::Object;
        out << (is_object ? '{' : '[');
        for (std::size_t index = 0; index < items_.size(); ++index) {
            if (index > 0) out << ',';
            if (is_object) write_text(out, keys_[index]) << ':';
            items_[index].write(out);
        }
        out << (is_object ? '}' : ']');
    }

    static std::ostream& write_text(std::ostream& out, const std::string& text) {
        constexpr char hex[] = "0123456789abcdef";
        out << '"';
        for (const unsigned char byte : text) {
            if (byte >= ' ' && byte != '"' && byte != '\\') out << byte;
            else out << "\\u00" << hex[byte / 16] << hex[byte % 16];
        }
        return out << '"';
    }

    Kind kind_ = Kind::Null;
    double number_ = 0;
    std::string text_;
    std::vector<std::string> keys_;
    std::vector<Json> items_;
};

namespace detail {

/// Reads JSON from a stream, which it leaves failed if the text is damaged.
class JsonReader {
public:
    static std::optional<Json> parse(const std::string& text) {
        JsonReader reader(text);
        Json json = reader.read_value();
        return reader.in_ ? std::optional<Json>(std::move(json)) : std::nullopt;
    }

private:
    explicit JsonReader(const std::string& text) : in_(text) { in_.imbue(std::locale::classic()); }

    Json read_value() {
        if (take('{')) return read_members();
        if (take('[')) return read_items();
        if (take('"')) return read_text();
        if (in_.peek() == 't') return read_word("true", true);
        if (in_.peek() == 'f') return read_word("false", false);
        if (in_.peek() == 'n') return read_word("null", Json());
        double number = 0;
        in_ >> number;
        return number;
    }

    Json read_word(std::string_view word, Json value) {
        for (const char letter : word) expect(letter);
        return value;
    }

    Json read_members() {
        Json object = Json::object({});
        while (in_ && !take('}')) {
            if (!object.keys().empty()) expect(',');
            expect('"');
            std::string key = read_text();
            expect(':');
            object.add(std::move(key), read_value());
        }
        return object;
    }

    Json read_items() {
        std::vector<Json> items;
        while (in_ && !take(']')) {
            if (!items.empty()) expect(',');
            items.push_back(read_value());
        }
        return Json::array(std::move(items));
    }

    std::string read_text() {
        constexpr std::string_view escapes = "bfnrt", meanings = "\b\f\n\r\t";
        std::string text;
        for (char letter = 0; in_.get(letter) && letter != '"';) {
            if (letter != '\\' || !in_.get(letter)) text += letter;
            else if (letter == 'u') text += utf8(read_code_point());
            else if (const auto at = escapes.find(letter); at != escapes.npos) text += meanings[at];
            else text += letter;
        }
        return text;
    }

    /// One escape of UTF-16, or a surrogate pair of them.
    unsigned long read_code_point() {
        const unsigned long first = read_hex();
        if (first < 0xD800 || first >= 0xDC00) return first;
        expect('\\');
        expect('u');
        return 0x10000 + ((first & 0x3FF) << 10) + (read_hex() & 0x3FF);
    }

    unsigned long read_hex() {
        char digits[5] = {};
        in_.read(digits, 4);
        return std::strtoul(digits, nullptr, 16);
    }

    static std::string utf8(unsigned long code) {
        constexpr unsigned long marks[] = {0x00, 0xC0, 0xE0, 0xF0};
        const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        std::string bytes(1, char(marks[following] | (code >> (6 * following))));
        for (int left = following - 1; left >= 0; --left) {
            bytes += char(0x80 | ((code >> (6 * left)) & 0x3F));
        }
        return bytes;
    }

    bool take(char letter) { return (in_ >> std::ws).peek() == letter && in_.ignore(); }

    void expect(char letter) {
        if (!take(letter)) in_.setstate(std::ios::failbit);
    }

    std::istringstream in_;
};

// All that differs between the systems' sockets.
#ifdef _WIN32
using Socket = SOCKET;
inline constexpr Socket no_socket = INVALID_SOCKET;
inline void start_sockets() {
    WSADATA details;
    WSAStartup(MAKEWORD(2, 2), &details);
}
inline void close_socket(Socket link) { closesocket(link); }
inline int poll_socket(pollfd& link, int milliseconds) { return WSAPoll(&link, 1, milliseconds); }
#else
using Socket = int;
inline constexpr Socket no_socket = -1;
inline void start_sockets() {}
inline void close_socket(Socket link) { ::close(link); }
inline int poll_socket(pollfd& link, int milliseconds) { return ::poll(&link, 1, milliseconds); }
#endif

// Sending to a closed connection must not end the game with a signal.
#ifdef MSG_NOSIGNAL
inline constexpr int send_flags = MSG_NOSIGNAL;
#else
inline constexpr int send_flags = 0;
#endif

} // namespace detail

/// What the protocol asks of a port. A vector is an array of three numbers.
class Player {
public:
    virtual ~Player() = default;
    /// Applies one command, which lasts for its `msec`, and returns its events.
    virtual std::vector<Json> tick(const Json& command) = 0;
    /// The value of each field that the port declares.
    virtual Json state() const = 0;
    /// Takes the values of some of those fields.
    virtual void set(const Json& state) = 0;
};

/// Answers strafekit's requests, on the thread that calls it.
class Adapter {
public:
    using NewPlayer = std::function<
        std::unique_ptr<Player>(const Json& world, const Json& start, const Json& cvars)>;

    /// `hello` declares the port. `new_player` makes the player of each case.
    Adapter(Json hello, NewPlayer new_player)
        : hello_(std::move(hello)), new_player_(std::move(new_player)) {}
    Adapter(const Adapter&) = delete;
    Adapter& operator=(const Adapter&) = delete;
    ~Adapter() { disconnect(); }

    /// Answers until the requests end: over TCP if the environment names a port, and otherwise
    /// over the standard streams. Returns false if it cannot connect.
    bool serve() {
        const char* tcp_port = std::getenv("STRAFEKIT_TCP_PORT");
        if (tcp_port == nullptr) {
            for (std::string line; std::getline(std::cin, line);) {
                std::cout << answer(line) << std::flush;
            }
            return true;
        }
        if (!connect(std::uint16_t(std::atoi(tcp_port)))) {
            std::cerr << "cannot connect to 127.0.0.1:" << tcp_port << '\n';
            return false;
        }
        while (poll()) {}
        return true;
    }

    /// Connects to `--adapter tcp:NUMBER`. Returns false if nothing listens there.
    bool connect(std::uint16_t tcp_port) {
        disconnect();
        detail::start_sockets();
        link_ = ::socket(AF_INET, SOCK_STREAM, 0);
        turn_on(IPPROTO_TCP, TCP_NODELAY);
#ifdef SO_NOSIGPIPE
        turn_on(SOL_SOCKET, SO_NOSIGPIPE);
#endif
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(tcp_port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        if (::connect(link_, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
            disconnect();
        }
        return is_connected();
    }

    /// Answers requests for about so long. Returns false once the connection has ended.
    bool poll(std::chrono::milliseconds budget = std::chrono::milliseconds(10)) {
        const auto deadline = std::chrono::steady_clock::now() + budget;
        while (is_connected()) {
            pollfd readable{link_, POLLIN, 0};
            if (detail::poll_socket(readable, 1) > 0) answer_what_has_come();
            if (std::chrono::steady_clock::now() >= deadline) break;
        }
        return is_connected();
    }

private:
    bool is_connected() const { return link_ != detail::no_socket; }

    void disconnect() {
        if (is_connected()) detail::close_socket(std::exchange(link_, detail::no_socket));
        unread_.clear();
    }

    void turn_on(int level, int option) {
        const int on = 1;
        ::setsockopt(link_, level, option, reinterpret_cast<const char*>(&on), sizeof on);
    }

    void answer_what_has_come() {
        char received[4096];
        const auto count = ::recv(link_, received, sizeof received, 0);
        if (count <= 0) return disconnect();
        for (const char letter : std::string_view(received, std::size_t(count))) {
            if (letter != '\n') unread_ += letter;
            else if (!send_all(answer(std::exchange(unread_, {})))) return disconnect();
        }
    }

    bool send_all(std::string text) {
        while (!text.empty()) {
            const auto count = ::send(link_, text.data(), int(text.size()), detail::send_flags);
            if (count <= 0) return false;
            text.erase(0, std::size_t(count));
        }
        return true;
    }

    std::string answer(const std::string& line) {
        const auto request = detail::JsonReader::parse(line);
        if (!request) return Json::object({{"error", "the request is not JSON"}}).line();
        Json reply = answer_request(*request);
        reply.add("reply", (*request)["id"]);
        return reply.line();
    }

    Json answer_request(const Json& request) {
        const std::string& action = request["do"].text();
        if (action == "hello") return hello_;
        if (action == "start") {
            player_ = new_player_(request["world"], request["start"], request["cvars"]);
        }
        if (!player_) return Json::object({{"error", "there is no player"}});
        if (action == "start") return Json::object({{"state", player_->state()}});
        if (request.has("set")) player_->set(request["set"]);
        const Json events = Json::array(player_->tick(request["command"]));
        return Json::object({{"state", player_->state()}, {"events", events}});
    }

    Json hello_;
    NewPlayer new_player_;
    std::unique_ptr<Player> player_;
    detail::Socket link_ = detail::no_socket;
    std::string unread_;
};

} // namespace strafekit_adapter
