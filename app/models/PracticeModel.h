#pragma once

#include "app/views/LessonView.h"

#include <QObject>

namespace hrd::app {

class Game;

/// PRACTICE, and the lesson that is given in it.
class PracticeModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")
    /// The names of the pitches that can be asked for.
    Q_PROPERTY(QStringList pitches READ pitches CONSTANT)
    Q_PROPERTY(bool inLesson READ isInLesson NOTIFY inLessonChanged)
    Q_PROPERTY(hrd::app::LessonView lesson READ lesson NOTIFY lessonChanged)

public:
    explicit PracticeModel(Game &game);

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
    /// Turns the offer down, or leaves the lesson, for the title.
    Q_INVOKABLE void skipLesson();

signals:
    void inLessonChanged();
    void lessonChanged();

private:
    void setLesson(std::optional<Lesson> lesson);
    void noteOffered();

    Game &m_game;
    std::optional<Lesson> m_lesson;
    LessonView m_view;
};

} // namespace hrd::app
