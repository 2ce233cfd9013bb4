#include "app/models/PracticeModel.h"

#include "app/models/Game.h"
#include "app/views/Words.h"

namespace hrd::app {

PracticeModel::PracticeModel(Game &game)
    : m_game(game)
{
    const auto endLesson = [this] { setLesson(std::nullopt); };
    connect(game.launcher(), &RoomLauncher::visitBegan, this, endLesson);
    connect(game.room(), &RoomModel::screenChanged, this, [this, endLesson] {
        if (!m_game.room()->visit())
            endLesson();
    });
}

void PracticeModel::welcome()
{
    const PlayerStore &store = m_game.store();
    if (!store.settings().lessonOffered && store.profile().runs == 0 && !store.soloRun()
        && !store.checkpoint())
        m_game.open("Welcome");
}

QStringList PracticeModel::pitches() const
{
    QStringList names;
    for (const PitchTuning &pitch : m_game.content().tuning.pitches)
        names << Words::of(pitch.kind);
    return names;
}

void PracticeModel::start(const QString &parkId, int difficulty, int pitch)
{
    Destination destination = m_game.launcher()->here(Mode::Practice);
    destination.options.setup.parkId = parkId.toStdString();
    destination.options.setup.difficulty = Difficulty(difficulty);
    if (pitch >= 0)
        destination.options.drill = m_game.content().tuning.pitches.at(std::size_t(pitch)).kind;
    m_game.launcher()->visit(destination);
}

void PracticeModel::startLesson()
{
    noteOffered();
    Destination destination = m_game.launcher()->here(Mode::Practice);
    destination.options = lessonRoom(destination.options);
    destination.join.entrant.assist = true;
    m_game.launcher()->visit(destination);
    setLesson(Lesson());
    advance();
}

void PracticeModel::skipLesson()
{
    noteOffered();
    m_game.launcher()->leave();
}

void PracticeModel::advance()
{
    const Visit *visit = m_game.room()->visit();
    if (!m_lesson || !visit)
        return;
    const LessonStep before = m_lesson->step();
    m_lesson->watch(visit->client().batInput(), m_game.room()->show()->play(), visit->now());
    m_game.room()->pause()->setCoached(!m_lesson->wantsPitches());
    publish(this, m_view, lessonView(*m_lesson, m_game.input()->prompts(), m_game.chargeToggle()),
            &PracticeModel::lessonChanged);
    if (m_lesson->step() != before)
        emit m_game.soundtrack()->played(Sound::Coin, 0);
    if (m_lesson->isOver()) {
        m_game.launcher()->leave();
        m_game.open("LessonEnd");
    }
}

void PracticeModel::setLesson(std::optional<Lesson> lesson)
{
    if (!m_lesson && !lesson)
        return;
    m_lesson = std::move(lesson);
    m_game.player()->lendAssist(isInLesson());
    m_game.room()->pause()->setCoached(isInLesson());
    emit inLessonChanged();
}

void PracticeModel::noteOffered()
{
    m_game.store().editSettings([](Settings &settings) { settings.lessonOffered = true; });
}

} // namespace hrd::app
