package aiprof.simulator.world.arena;

import aiprof.simulator.world.Body;

/** A mind that is notified of alarms. */
public interface AlarmListener {
    /**
     * An ally has raised the alarm about an enemy who was last known to be at the given place.
     *
     * @param groups a bit for each alarm group that is called
     * @param summoned whether this fighter is called whatever its groups, as a reinforcement is
     */
    void hearAlarm(int groups, boolean summoned, Body enemy, double x, double z);
}
