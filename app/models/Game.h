#pragma once

#include "app/models/BroadcastModel.h"
#include "app/models/CalibrationModel.h"
#include "app/models/ClubhouseModel.h"
#include "app/models/Notices.h"
#include "app/models/PracticeModel.h"
#include "app/models/RoomLauncher.h"
#include "app/models/RoomModel.h"
#include "app/views/SavesView.h"

#include <QElapsedTimer>
#include <QRectF>
#include <QtQml/qqml.h>

namespace hrd::app {

/// What the command line has to say about the whole session.
struct GameOptions
{
    std::shared_ptr<const Content> content;
    DataFolder folder;
    /// Stands in for the saved name.
    QString name;
    /// For the rooms that this window holds.
    RoomOptions room;
    Endpoint endpoint;
    std::optional<Skill> autoplay;
    bool cutscenes = true;
    /// Stands in for the Streaming settings.
    std::optional<Endpoint> overlay;
};

struct InputForQml
{
    Q_GADGET
    QML_FOREIGN(hrd::app::PlayerInput)
    QML_NAMED_ELEMENT(PlayerInput)
    QML_UNCREATABLE("Game holds it")
};

/// The root of what QML sees: the other models, which screen is up, and what stands behind it.
///
/// A screen is a file qml/Screens/NameScreen.qml with a `required property Game game`. open("Name")
/// lays it over the title or the room, and back() takes it away.
class Game : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    Q_PROPERTY(hrd::app::PlayerModel *player READ player CONSTANT)
    Q_PROPERTY(hrd::app::RoomModel *room READ room CONSTANT)
    Q_PROPERTY(hrd::app::RoomLauncher *launcher READ launcher CONSTANT)
    Q_PROPERTY(hrd::app::Notices *notices READ notices CONSTANT)
    Q_PROPERTY(hrd::app::Soundtrack *soundtrack READ soundtrack CONSTANT)
    Q_PROPERTY(hrd::app::PlayerInput *input READ input CONSTANT)
    Q_PROPERTY(hrd::app::SettingsModel *settings READ settings CONSTANT)
    Q_PROPERTY(hrd::app::CalibrationModel *calibration READ calibration CONSTANT)
    Q_PROPERTY(hrd::app::ClubhouseModel *clubhouse READ clubhouse CONSTANT)
    Q_PROPERTY(hrd::app::PracticeModel *practice READ practice CONSTANT)
    Q_PROPERTY(hrd::app::BroadcastModel *broadcast READ broadcast CONSTANT)
    Q_PROPERTY(QString screen READ screen NOTIFY screenChanged)
    Q_PROPERTY(hrd::app::SavesView saves READ saves NOTIFY storedChanged)
    Q_PROPERTY(double textScale READ textScale NOTIFY storedChanged)
    Q_PROPERTY(bool chargeToggle READ chargeToggle NOTIFY storedChanged)
    /// The screen fills the window with cards, so no figure stands behind it.
    Q_PROPERTY(bool hidesFigure MEMBER m_hidesFigure)
    /// The strike zone under the batter's camera, in the window's pixels.
    Q_PROPERTY(QRectF plateZone MEMBER m_plateZone NOTIFY plateZoneChanged)

public:
    Game(GameOptions options, PlayerInput &input, VisitOpener opener);

    /// Reads the player's files. Call it once whoever reports trouble is listening.
    void load() { m_store.load(); }
    void advance();
    [[nodiscard]] Moment moment() const;

    void setPlate(const QRectF &zone, BatControls::PointerMap pointerMap);
    void setWindowActive(bool active);
    /// Puts a figure on the turntable behind the menus, or with nothing goes back to the park.
    void showcase(const std::optional<Figure> &figure);

    /// Takes away every screen that open() has laid on.
    void closePages();
    /// As PlayerStore::failed.
    void tellOfFile(const QString &sentence, const QString &path);

    [[nodiscard]] const GameOptions &options() const { return m_options; }
    /// It follows setPlate().
    [[nodiscard]] BatControls::PointerMap pointerMap() const;
    [[nodiscard]] const Content &content() const { return *m_options.content; }
    [[nodiscard]] PlayerStore &store() { return m_store; }
    [[nodiscard]] PlayerModel *player() { return &m_player; }
    [[nodiscard]] RoomModel *room() { return &m_room; }
    [[nodiscard]] RoomLauncher *launcher() { return &m_launcher; }
    [[nodiscard]] Notices *notices() { return &m_notices; }
    [[nodiscard]] Soundtrack *soundtrack() { return &m_soundtrack; }
    [[nodiscard]] PlayerInput *input() { return &m_input; }
    [[nodiscard]] SettingsModel *settings() { return &m_settings; }
    [[nodiscard]] CalibrationModel *calibration() { return &m_calibration; }
    [[nodiscard]] ClubhouseModel *clubhouse() { return &m_clubhouse; }
    [[nodiscard]] PracticeModel *practice() { return &m_practice; }
    [[nodiscard]] BroadcastModel *broadcast() { return &m_broadcast; }
    [[nodiscard]] QString screen() const { return m_screen; }
    [[nodiscard]] SavesView saves() const;
    [[nodiscard]] double textScale() const { return m_store.settings().textScale; }
    [[nodiscard]] bool chargeToggle() const { return m_store.settings().chargeToggle; }

    Q_INVOKABLE void open(const QString &screen);
    Q_INVOKABLE void back();
    /// Shows that park behind the menus.
    Q_INVOKABLE void preview(const QString &parkId) { m_backdropPark = parkId.toStdString(); }
    Q_INVOKABLE void savePicture() { emit pictureWanted(); }
    Q_INVOKABLE void quit() { emit quitWanted(); }

signals:
    void screenChanged();
    void storedChanged();
    void plateZoneChanged();
    void pictureWanted();
    void quitWanted();

private:
    void updateScreen();

    GameOptions m_options;
    PlayerInput &m_input;
    PlayerStore m_store;
    PlayerModel m_player;
    Notices m_notices;
    Soundtrack m_soundtrack;
    RoomModel m_room;
    RoomLauncher m_launcher;
    SettingsModel m_settings{m_store};
    CalibrationModel m_calibration{m_input, m_settings};
    ClubhouseModel m_clubhouse{*this};
    PracticeModel m_practice{*this};
    BroadcastModel m_broadcast{*this, m_options.overlay};

    QStringList m_pages;
    QString m_screen = "Title";
    std::string m_backdropPark;
    std::optional<Figure> m_showcase;
    QElapsedTimer m_sinceShowcase;
    bool m_hidesFigure = false;
    QElapsedTimer m_age;
    QRectF m_plateZone;
    BatControls::PointerMap m_pointerMap = std::identity();
};

} // namespace hrd::app
