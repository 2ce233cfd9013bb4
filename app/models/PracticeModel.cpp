#include "app/models/PracticeModel.h"

#include "app/views/Words.h"

namespace hrd::app {

PracticeModel::PracticeModel(const Content &content, PlayerStore &store, LocalPlayer &player,
                             const PlayerInput &input, Soundtrack &soundtrack, Navigator &navigator,
                             RoomLauncher &launcher, PauseModel &pause)
    : m_content(content)
    , m_store(store)
    , m_player(player)
    , m_input(input)
    , m_soundtrack(soundtrack)
    , m_navigator(navigator)
    , m_launcher(launcher)
    , m_pause(pause)
{
    connect(&launcher, &RoomLauncher::sessionChanged, this, [this] { setLesson(std::nullopt); });
}

void PracticeModel::welcome()
{
    if (!m_store.settings().lessonOffered && m_store.profile().runs == 0 && !m_store.soloRun()
        && !m_store.checkpoint())
        m_navigator.open(Screen::Welcome);
}

QStringList PracticeModel::pitches() const
{
    QStringList names;
    for (const PitchTuning &pitch : m_content.tuning.pitches)
        names << Words::of(pitch.kind);
    return names;
}

void PracticeModel::start(const QString &parkId, int difficulty, int pitch)
{
    Destination destination = m_launcher.ownRoom(Mode::Practice);
    destination.options.setup.parkId = parkId.toStdString();
    destination.options.setup.difficulty = Difficulty(difficulty);
    if (pitch >= 0)
        destination.options.drill = m_content.tuning.pitches.at(std::size_t(pitch)).kind;
    m_launcher.launch(destination);
}

void PracticeModel::startLesson()
{
    noteOffered();
    Destination destination = m_launcher.ownRoom(Mode::Practice);
    destination.options = lessonRoom(destination.options);
    destination.join.entrant.assist = true;
    m_launcher.launch(destination);
    setLesson(Lesson());
    advance();
}

void PracticeModel::skipLesson()
{
    noteOffered();
    m_launcher.leave();
}

void PracticeModel::advance()
{
    const Session *session = m_launcher.session();
    if (!m_lesson || !session)
        return;
    const LessonStep before = m_lesson->step();
    m_lesson->watch(session->client().batInput(), session->show().play(), session->now());
    m_pause.setCoached(!m_lesson->wantsPitches());
    publish(this, m_view, lessonView(*m_lesson, m_input.prompts(), m_store.settings().chargeToggle),
            &PracticeModel::lessonChanged);
    if (m_lesson->step() != before)
        m_soundtrack.play(Sound::Coin);
    if (m_lesson->isOver()) {
        m_launcher.leave();
        m_navigator.open(Screen::LessonEnd);
    }
}

void PracticeModel::setLesson(std::optional<Lesson> lesson)
{
    if (!m_lesson && !lesson)
        return;
    m_lesson = std::move(lesson);
    m_player.forceAssist(isInLesson());
    m_pause.setCoached(isInLesson());
    emit inLessonChanged();
}

void PracticeModel::noteOffered()
{
    m_store.editSettings([](Settings &settings) { settings.lessonOffered = true; });
}

} // namespace hrd::app
