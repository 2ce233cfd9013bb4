#pragma once

#include "app/launcher/RoomLauncher.h"
#include "app/models/PauseModel.h"
#include "app/soundtrack/Soundtrack.h"
#include "app/views/LessonView.h"

#include <QObject>

namespace hrd::app {

/// Starts PRACTICE, and runs the lesson in it.
class PracticeModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    /// The names of the pitches that can be asked for.
    Q_PROPERTY(QStringList pitches READ pitches CONSTANT)
    Q_PROPERTY(bool inLesson READ isInLesson NOTIFY inLessonChanged)
    Q_PROPERTY(hrd::app::LessonView lesson READ lesson NOTIFY lessonChanged)

public:
    PracticeModel(const Content &content, PlayerStore &store, LocalPlayer &player,
                  const PlayerInput &input, Soundtrack &soundtrack, Navigator &navigator,
                  RoomLauncher &launcher, PauseModel &pause);

    /// Offers the lesson, unless this player has answered that before or has begun a run.
    void welcome();
    /// Once a frame, after the room.
    void advance();

    [[nodiscard]] QStringList pitches() const;
    [[nodiscard]] bool isInLesson() const { return m_lesson.has_value(); }
    [[nodiscard]] LessonView lesson() const { return m_view; }

    /// `pitch` is an index in `pitches`, or −1 for the pitcher's own mix.
    Q_INVOKABLE void start(const QString &parkId, int difficulty, int pitch);
    Q_INVOKABLE void startLesson();
    /// Declines or leaves the lesson, and returns to the title screen.
    Q_INVOKABLE void skipLesson();

signals:
    void inLessonChanged();
    void lessonChanged();

private:
    void setLesson(std::optional<Lesson> lesson);
    void noteOffered();

    const Content &m_content;
    PlayerStore &m_store;
    LocalPlayer &m_player;
    const PlayerInput &m_input;
    Soundtrack &m_soundtrack;
    Navigator &m_navigator;
    RoomLauncher &m_launcher;
    PauseModel &m_pause;
    std::optional<Lesson> m_lesson;
    LessonView m_view;
};

} // namespace hrd::app
