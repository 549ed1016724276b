package aiprof.simulator.mind.partner;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.partner.MeleeHeightPreference;
import aiprof.model.profile.partner.PartnerMeleeSettings;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.moves.MeleeSimulation;

/** Draws the choices that a file's {@code Brawling} leaves to chance. */
public final class PartnerMeleeChooser {
    private final PartnerMind mind;
    private final PartnerMeleeSettings settings;
    private final MeleeHeightPreference strikeHeight;
    private final MeleeSimulation simulation;

    PartnerMeleeChooser(PartnerMind mind) {
        this.mind = mind;
        settings = mind.file.brawling();
        strikeHeight = settings.strikeHeight().or(MeleeHeightPreference.Mixed);
        simulation = MeleeSimulation.of(mind.fight);
    }

    public boolean roll(FloatValue percent) {
        return mind.body.randomStreams().roll(RandomPurpose.PARTNER_FISTS, percent.get());
    }

    /** One of so many choices, from 0. */
    public int pick(int choices) {
        return mind.body.randomStreams().between(RandomPurpose.PARTNER_FISTS, 0, choices);
    }

    /** The frames to wait before the next attack. */
    public int pause() {
        return mind.body
                .randomStreams()
                .between(
                        RandomPurpose.PARTNER_FISTS,
                        settings.shortestPause().get(),
                        settings.longestPause().get() + 1);
    }

    public boolean strikesLow(Body enemy) {
        return isLow(
                strikeHeight,
                !enemy.stance().isCrouching() && simulation.movesOf(enemy).guardAgainst(mind.body) != null);
    }

    /** Whether the height habit selects low; {@code read} is the choice based on watching the enemy. */
    boolean isLow(MeleeHeightPreference habit, boolean read) {
        return switch (habit) {
            case High -> false;
            case Low -> true;
            case Mixed -> pick(3) == 0;
            case WhereHit -> mind.wasHitLow;
            case Read -> read;
        };
    }
}
