#include "net/gateway/GatewayCodec.h"
#include "net/gateway/Registry.h"
#include "tests/Namespace.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;
using namespace hrd::net::gateway;
using namespace std::chrono_literals;

namespace {

/// A Registry with real keys and a fake clock. A user is named by the secret of their key.
class RegistryRig
{
public:
    RegistryRig() { restart(); }

    static std::string keyOf(const std::string &user) { return SigningKey(user).publicKey(); }

    /// Starts again from what was stored, as text.
    void restart()
    {
        std::vector<RoomRecord> records;
        records.reserve(m_files.size());
        for (const auto &[id, text] : m_files)
            records.push_back(recordFromJson(text).value());
        m_open.clear();
        m_registry.emplace(RegistryOptions{.publicKey = "gateway", .secret = "secret"}, records,
                           m_now);
    }

    /// Connects, and returns the nonce to sign.
    std::string connect(ClientId id, const std::string &address)
    {
        m_open.insert(id);
        m_registry->connect(id, address, false, m_now);
        return std::get<Challenge>(collect(id).value()).nonce;
    }

    ClientId signIn(const std::string &user)
    {
        const ClientId id = nextId();
        const std::string nonce = connect(id, "address of " + user);
        ask(id, Identify{keyOf(user), SigningKey(user).sign(textToSign("gateway", nonce)), {}});
        return id;
    }

    std::optional<Reply> ask(ClientId id, const Request &request)
    {
        m_registry->receive(id, decodeRequest(encodeRequest(request)).value(), m_now);
        return collect(id);
    }

    void hangUp(ClientId id)
    {
        m_open.erase(id);
        m_registry->disconnect(id, m_now);
    }

    /// Everyone who is connected, and not silenced, sends heartbeats.
    void advance(Millis time)
    {
        for (const RealTime end = m_now + time; m_now < end;) {
            m_now += 200ms;
            for (const ClientId id : std::set(m_open))
                if (!silenced.contains(id))
                    ask(id, Heartbeat());
            m_registry->tick(m_now);
            collect({});
        }
    }

    /// Claims "room" for that long. Returns the epoch that was granted, or 0.
    int claim(ClientId id, Millis time, std::int64_t seq = 1)
    {
        for (; time > 0ms; time -= 200ms, advance(200ms)) {
            const Reply reply = ask(id, Claim{"room", 0, seq}).value();
            if (const auto *granted = std::get_if<Granted>(&reply))
                return granted->epoch;
        }
        return 0;
    }

    [[nodiscard]] std::optional<ClientId> holderOf(const std::string &route) const
    {
        const auto found = m_registry->route(route);
        const auto *target = std::get_if<Registry::Target>(&found);
        return target ? std::optional(target->holder) : std::nullopt;
    }

    [[nodiscard]] Alert alertFor(const std::string &route) const
    {
        return std::get<Alert>(m_registry->route(route));
    }
    [[nodiscard]] bool isOpen(ClientId id) const { return m_open.contains(id); }
    ClientId nextId() { return ClientId(++m_count); }

    std::set<ClientId> silenced;

private:
    std::optional<Reply> collect(ClientId asker)
    {
        RegistryOutput output = m_registry->takeOutput();
        for (const auto &[id, record] : output.records) {
            if (record)
                m_files[id] = toJsonText(*record);
            else
                m_files.erase(id);
        }
        std::optional<Reply> answer;
        for (const RegistryOutput::Delivery &delivery : output.deliveries) {
            if (!delivery.reply)
                m_open.erase(delivery.to);
            else if (delivery.to == asker)
                answer = decodeReply(encodeReply(*delivery.reply)).value();
        }
        return answer;
    }

    RealTime m_now{};
    std::optional<Registry> m_registry;
    std::map<std::string, std::string> m_files;
    std::set<ClientId> m_open;
    unsigned m_count = 0;
};

bool isRefusal(const std::optional<Reply> &reply, Cause cause)
{
    const auto *refused = reply ? std::get_if<Refused>(&*reply) : nullptr;
    return refused && refused->cause == cause;
}

} // namespace

class TestRegistry : public QObject
{
    Q_OBJECT

    static constexpr Millis pastGrace = 11s;

    static Register room(const std::vector<std::string> &successors = {"guest"}, int epoch = 0)
    {
        Register request{
            .roomId = "room", .epoch = epoch, .routes = {"route"}, .shortCodeFor = "PLAYCODE"};
        std::ranges::transform(successors, std::back_inserter(request.successors),
                               RegistryRig::keyOf);
        return request;
    }

    static Register publicRoom(const std::string &id, int seats, const std::string &version = {})
    {
        return {.roomId = id,
                .listing = Listing{.build = {.version = version}, .code = id, .seats = seats}};
    }

    /// Opens "room" at a gateway that has been up for some time.
    static ClientId open(RegistryRig &rig, const std::vector<std::string> &successors = {"guest"})
    {
        const ClientId host = rig.signIn("host");
        rig.ask(host, room(successors));
        rig.advance(pastGrace);
        return host;
    }

private slots:
    void aRouteSaysWhyItLeadsNowhere()
    {
        RegistryRig rig;
        const ClientId host = open(rig);
        QVERIFY(rig.holderOf("route") == host);
        QVERIFY(rig.alertFor("other") == Alert::UnknownRoute);
        rig.hangUp(host);
        QVERIFY(rig.alertFor("route") == Alert::HostAbsent);
    }

    void aGuestCannotTakeARoomFromItsHost()
    {
        RegistryRig rig;
        const ClientId host = open(rig);
        const ClientId guest = rig.signIn("guest");

        QCOMPARE(rig.claim(guest, 30s), 0);
        for (const int epoch : {0, 1, 99})
            QVERIFY(isRefusal(rig.ask(guest, room({}, epoch)), Cause::Replaced));
        rig.ask(guest, Unregister());

        QVERIFY(rig.holderOf("route") == host);
    }

    void aKickedPlayerCannotClaimTheRoom()
    {
        RegistryRig rig;
        const ClientId host = open(rig, {"guest", "kicked"});
        rig.ask(host, room({"guest"}));
        rig.hangUp(host);

        QCOMPARE(rig.claim(rig.signIn("kicked"), 5s), 0);
        QCOMPARE(rig.claim(rig.signIn("guest"), 1s), 1);
    }

    void someoneWhoSawARouteCannotTakeIt()
    {
        RegistryRig rig;
        rig.hangUp(open(rig));
        for (const bool afterRestart : {false, true}) {
            if (afterRestart)
                rig.restart();
            const ClientId thief = rig.signIn("thief");
            QCOMPARE(rig.claim(thief, 15s), 0);
            QVERIFY(isRefusal(rig.ask(thief, room()), Cause::Replaced));
            rig.ask(thief, Register{.roomId = "another", .routes = {"route"}});
            QVERIFY(rig.alertFor("route") == Alert::HostAbsent);
        }
        const ClientId host = rig.signIn("host");
        rig.ask(host, room());
        QVERIFY(rig.holderOf("route") == host);
    }

    void aSignatureServesForOneConnectionToOneGateway()
    {
        RegistryRig rig;
        const SigningKey key("host");
        const ClientId first = rig.nextId();
        const ClientId second = rig.nextId();
        const std::string nonce = rig.connect(first, "here");
        rig.connect(second, "here");

        rig.ask(second, Identify{key.publicKey(), key.sign(textToSign("gateway", nonce)), {}});
        rig.ask(first, Identify{key.publicKey(), key.sign(textToSign("another", nonce)), {}});

        QVERIFY(!rig.isOpen(first) && !rig.isOpen(second));
    }

    void theSeatWithTheLongestLogWinsAndTheOldHostIsReplaced()
    {
        RegistryRig rig;
        rig.hangUp(open(rig, {"behind", "ahead"}));
        const ClientId behind = rig.signIn("behind");
        const ClientId ahead = rig.signIn("ahead");

        QCOMPARE(rig.claim(behind, 200ms, 10), 0);
        QCOMPARE(rig.claim(ahead, 200ms, 12), 0);
        QCOMPARE(rig.claim(behind, 200ms, 10), 0);
        QCOMPARE(rig.claim(ahead, 200ms, 12), 1);
        rig.ask(ahead, room({"behind", "host"}, 1));

        QVERIFY(isRefusal(rig.ask(rig.signIn("host"), room()), Cause::Replaced));
        QVERIFY(rig.holderOf("route") == ahead);
    }

    void aWinnerWhoNeverRegistersIsPassedOver()
    {
        RegistryRig rig;
        rig.hangUp(open(rig, {"first", "second"}));
        QCOMPARE(rig.claim(rig.signIn("first"), 1s), 1);
        QCOMPARE(rig.claim(rig.signIn("second"), 6s), 2);
    }

    void aSilentHostIsLostAfterFourSeconds()
    {
        RegistryRig rig;
        rig.silenced = {open(rig)};
        const ClientId guest = rig.signIn("guest");
        QCOMPARE(rig.claim(guest, 3800ms), 0);
        QCOMPARE(rig.claim(guest, 1400ms), 1);
    }

    void noRoomMovesInTheTenSecondsAfterAStart()
    {
        RegistryRig rig;
        open(rig);
        rig.restart();
        const ClientId guest = rig.signIn("guest");
        QCOMPARE(rig.claim(guest, 10s), 0);
        QCOMPARE(rig.claim(guest, 1s), 1);
    }

    void aShortCodeOutlivesARestartAndThenExpires()
    {
        RegistryRig rig;
        const std::string code = std::get<Registered>(rig.ask(open(rig), room()).value()).shortCode;
        rig.restart();
        const ClientId guest = rig.signIn("guest");
        QVERIFY(isRefusal(rig.ask(guest, LookUp{code}), Cause::HostAbsent));

        const ClientId host = rig.signIn("host");
        rig.ask(host, room());
        QCOMPARE(std::get<Found>(rig.ask(guest, LookUp{code}).value()).code, "PLAYCODE");

        rig.ask(host, Register{.roomId = "room", .routes = {"route"}});
        QVERIFY(isRefusal(rig.ask(guest, LookUp{code}), Cause::ExpiredCode));
    }

    void wrongGuessesAreLimitedInAll()
    {
        RegistryRig rig;
        int answered = 0;
        for (int address = 0; address < 40; ++address) {
            const ClientId guesser = rig.signIn(std::to_string(address));
            for (int guess = 0; guess < 15; ++guess)
                answered +=
                    isRefusal(rig.ask(guesser, LookUp{"AAAAAA"}), Cause::UnknownCode) ? 1 : 0;
            if (address == 0)
                QCOMPARE(answered, 10);
        }
        QCOMPARE(answered, 200);
    }

    void twoWhoPressQuickPlayAtOnceEndUpTogether()
    {
        RegistryRig rig;
        const ClientId first = rig.signIn("first");
        const ClientId second = rig.signIn("second");

        QVERIFY(std::holds_alternative<OpenARoom>(rig.ask(first, QuickPlay()).value()));
        QVERIFY(isRefusal(rig.ask(second, QuickPlay()), Cause::AskAgain));
        rig.ask(rig.signIn("first"), publicRoom("FIRST", 1));

        QCOMPARE(std::get<Found>(rig.ask(second, QuickPlay()).value()).code, "FIRST");
    }

    void quickPlayTakesTheFullestRoomThatItCanJoin()
    {
        RegistryRig rig;
        for (const Register &each : {publicRoom("ONE", 1), publicRoom("THREE", 3),
                                     publicRoom("FULL", 4), publicRoom("OLD", 3, "0.9")})
            rig.ask(rig.signIn(each.roomId), each);
        const auto seatFor = [&](const std::string &user) {
            return std::get<Found>(rig.ask(rig.signIn(user), QuickPlay()).value()).code;
        };

        QCOMPARE(seatFor("first"), "THREE");
        QCOMPARE(seatFor("second"), "ONE");
        QCOMPARE(std::get<RoomList>(rig.ask(rig.signIn("third"), ListRooms()).value()).rooms.size(),
                 4U);
    }
};

HRD_SUITE(TestRegistry)
#include "TestRegistry.moc"
