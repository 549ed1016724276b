package aiprof.simulator.study.why;

import aiprof.simulator.setup.Fighter;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Mind;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.arena.AlarmListener;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StimulusType;
import java.util.List;

/**
 * An enemy that only stands there, and counts as the player.
 *
 * @param distances from the fighter in question, taken in turn
 * @param degrees from that fighter's facing
 */
record StillEnemy(List<Double> distances, double degrees, Cue cue) {
    /** By this frame a hidden enemy has faded from sight. */
    private static final int CUE_FRAME = 120;

    /** What gives the enemy away. Unless it is plain sight, the enemy is hidden. */
    sealed interface Cue {}

    record PlainSight() implements Cue {}

    record Gunshot() implements Cue {}

    record Alarm(int groups) implements Cue {}

    /** Call it once the fighters are seated, and before their minds start. */
    void place(Body enemy, Body subject, long duel) {
        double distance = distances.get((int) (duel / 2 % distances.size()));
        enemy.placeAt(subject.x() + subject.facingX() * distance, subject.z() + subject.facingZ() * distance);
        double left = SimMath.sinDegrees(degrees);
        double forward = SimMath.cosDegrees(degrees);
        subject.face(subject.worldX(left, forward), subject.worldZ(left, forward));
        if (!(cue instanceof PlainSight)) {
            enemy.turnInvisible(SimMath.FRAMES_PER_SECOND * Ability.HEAR.seconds());
        }
    }

    Mind mind(Fighter fighter, Body enemy, Body subject) {
        double loudness = fighter.weapon()
                .map(weapon -> weapon.firingModes().get(0).aiSoundRadius().or(0))
                .orElse(0f);
        return new Mind() {
            @Override
            public void think() {
                if (enemy.fight().frame() != CUE_FRAME) {
                    return;
                }
                if (cue instanceof Gunshot) {
                    SoundPropagation.emit(StimulusType.GUNFIRE, loudness, enemy);
                } else if (cue instanceof Alarm alarm && subject.mind() instanceof AlarmListener listener) {
                    listener.hearAlarm(alarm.groups(), false, enemy, enemy.x(), enemy.z());
                }
            }

            @Override
            public boolean isPlayer() {
                return true;
            }
        };
    }
}
