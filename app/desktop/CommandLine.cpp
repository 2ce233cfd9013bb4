#include "app/desktop/CommandLine.h"

#include "app/process/Flags.h"
#include "app/process/Output.h"
#include "app/session/DroppedSeat.h"
#include "net/codec/Protocol.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace hrd::app {

namespace {

void declareFlags(Flags &flags)
{
    flags.add("solo", "Continue the saved solo run, or start one");
    flags.add("host", "Open a co-op lobby");
    flags.add("join", "Take a seat, by invite or short code; a bare one does the same", "INVITE");
    flags.add("watch", "Watch a room from the stands", "INVITE");
    flags.add("replay", "Play a replay", "FILE");
    ClipCommand::addFlags(flags);
    flags.add("name", "Play under this name", "TEXT");
    flags.add("data-dir", "Keep the profile, settings and saves in this folder", "DIR");
    flags.addRoomFlags();
    flags.addGatewayRoomFlags();
    flags.addBroadcastFlags();
    Overlay::addFlags(flags);
    flags.add("autoplay", "Let a bot play this seat: novice, average or expert", "SKILL");
    flags.add("size", "Open the window, or draw the clip, at this size, such as 1280x720", "WxH");
    flags.add("quality", "low, medium or high", "NAME");
    flags.add("no-cutscenes", "Skip the intro, the walk-up and the outros");
    flags.add("from-desktop", "Name a bad invite or replay in the window, and not by exiting");
    flags.add("version", "Print the game's version");
}

QSize sizeOf(const QString &typed)
{
    static const QRegularExpression form(R"(^(\d{1,5})[xX×](\d{1,5})$)");
    const QRegularExpressionMatch match = form.match(typed);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.width() < 320 || size.height() < 200 || std::max(size.width(), size.height()) > 8192)
        throw UsageError("--size takes a width and a height from 320x200 to 8192x8192, not \""
                         + typed + "\".");
    return size;
}

BroadcastFlags broadcastFlags(const Flags &flags)
{
    return {.web = flags.webOptionsOr(defaultWebPort),
            .hasWebPort = flags.has("web-port"),
            .spectatorDelay = flags.spectatorDelay(),
            .twitchChannel = flags.twitchChannel(),
            .chatServer = flags.chatServer()};
}

bool hasGateway(const GameOptions &game)
{
    return game.launch.gateway.address || !game.folder.settings().gateway.empty();
}

void readStart(const Flags &flags, CommandLine &line)
{
    QStringList given;
    for (int start = 0; const char *name : {"solo", "host", "replay", "join", "watch"}) {
        ++start;
        if (flags.has(name)) {
            given << QString("--") + name;
            line.start = CommandLine::Start(start);
        }
    }
    if (!flags.operands().isEmpty()) {
        given << "an invite";
        line.start = CommandLine::Start::Join;
    }
    if (given.size() > 1)
        throw UsageError(given.at(0) + " and " + given.at(1) + " cannot be used together.");
    line.replay = flags.text("replay");
    // So that a bad file is named, and ends the program, before any window opens.
    if (line.start == CommandLine::Start::Replay && !flags.has("from-desktop"))
        std::ignore = loadReplay(line.replay, Depth::Summary);
    if (line.start < CommandLine::Start::Join)
        return;
    const QString typed =
        flags.operands().value(0, flags.text(flags.has("join") ? "join" : "watch"));
    if (const std::optional<ParsedShortCode> shortCode = parseShortCode(typed)) {
        line.shortCode = shortCode->code;
        line.problem = shortCode->problem;
    } else {
        const ParsedInvite parsed = parseInvite(typed);
        line.invite = parsed.invite.value_or(Invite());
        line.problem = parsed.problem;
    }
    if (!line.shortCode.isEmpty() && !hasGateway(line.game))
        line.problem =
            "That is not an invite. As a short code it needs --gateway ADDRESS, or HRD_GATEWAY.";
    if (!line.problem.isEmpty() && !flags.has("from-desktop"))
        throw UsageError(line.problem);
}

} // namespace

std::optional<CommandLine> CommandLine::read(const QStringList &arguments)
{
    Flags flags("homerun-derby [FLAGS] [INVITE]",
                "Home Run Derby, a co-op baseball roguelite for one to four players.");
    declareFlags(flags);
    if (!flags.parse(arguments, 1))
        return std::nullopt;
    if (flags.has("version")) {
        printLine("homerun-derby " + std::string(gameVersion()));
        return std::nullopt;
    }

    const std::shared_ptr<const Content> content = flags.content();
    CommandLine line{
        .game = {.content = content,
                 .folder = DataFolder(flags.text("data-dir")),
                 .name = flags.text("name"),
                 .launch = {.room = flags.roomOptions(*content),
                            .endpoint = flags.endpoint(),
                            .autoplay = flags.skill("autoplay"),
                            .gateway = {flags.gateway(), flags.hostSecret(), flags.has("public"),
                                        flags.has("no-short-code")},
                            .broadcast = broadcastFlags(flags)},
                 .cutscenes = !flags.has("no-cutscenes"),
                 .overlay = Overlay::endpointOf(flags)},
        .json = flags.has("json")};
    readStart(flags, line);
    if (flags.has("public") && !hasGateway(line.game))
        throw UsageError("--public needs --gateway ADDRESS, or HRD_GATEWAY.");
    if (flags.has("size"))
        line.window.size = sizeOf(flags.text("size"));
    else if (qgetenv("SteamDeck") == "1") // Steam sets it
        line.window.size = {1280, 800};
    if (const std::optional<int> quality = flags.choice("quality", {"low", "medium", "high"}))
        line.window.quality = Viewport::Quality(*quality);
    line.window.pictureFolder =
        flags.has("data-dir") ? line.game.folder.path() + "/pictures"
                              : QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    line.game.clips.folder = flags.has("data-dir")
                                 ? line.game.folder.path() + "/videos"
                                 : QStandardPaths::writableLocation(QStandardPaths::MoviesLocation);
    line.clip = ClipCommand::read(flags, line.window.size);
    return line;
}

void CommandLine::begin(Game &target) const
{
    if (!problem.isEmpty()) {
        target.notices()->show({RoomLauncher::tr("CANNOT JOIN"), problem});
        emit target.launcher()->failed(ExitStatus::BadInput, problem);
        return;
    }
    if (start == Start::Solo)
        target.solo()->resumeOrStart();
    else if (start == Start::Host)
        target.launcher()->host();
    else if (start == Start::Replay)
        target.broadcast()->play(replay);
    else if (!shortCode.isEmpty())
        target.notices()->toast(
            target.launcher()->joinByShortCode(shortCode, start == Start::Watch));
    else if (start != Start::Title)
        target.launcher()->join(invite, start == Start::Watch);
    else if (const auto &saved = target.store().checkpoint();
             saved && seatMayBeWaiting(game.folder, *saved))
        target.launcher()->rejoin();
    else if (!game.launch.autoplay)
        target.practice()->welcome();
}

} // namespace hrd::app
