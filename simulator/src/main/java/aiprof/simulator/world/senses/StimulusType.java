package aiprof.simulator.world.senses;

import aiprof.model.profile.game.AlertLevel;

/** Something that an AI can notice, with the alert level it causes and how long the AI glances at it. */
public enum StimulusType {
    UNIMPORTANT_SOUND(AlertLevel.Lull, 30),
    INTERESTING_SOUND(AlertLevel.Low, 60),
    PERIPHERAL_SIGHT(AlertLevel.Low, 180),
    MELEE_SOUND(AlertLevel.Medium, 120),
    GUNFIRE(AlertLevel.High, 120),
    ALARM(AlertLevel.High, 300),
    CENTRAL_SIGHT(AlertLevel.Combat, 180),
    HURT(AlertLevel.Combat, 600);

    private final AlertLevel alert;
    private final int glanceFrames;

    StimulusType(AlertLevel alert, int glanceFrames) {
        this.alert = alert;
        this.glanceFrames = glanceFrames;
    }

    public AlertLevel alert() {
        return alert;
    }

    public int glanceFrames() {
        return glanceFrames;
    }
}
