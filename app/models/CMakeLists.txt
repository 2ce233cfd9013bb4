hrd_qml_types(models Derby.Models
    IMPORTS Derby.Views
    LINKS hrd_client hrd_input hrd_launcher hrd_overlay hrd_replay hrd_soundtrack hrd_views)
