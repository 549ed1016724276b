package aiprof.simulator.world.senses;

import aiprof.model.profile.game.AlertLevel;
import java.util.List;

/**
 * A character's senses, memory and alertness.
 *
 * @param memory by {@link EnemyContact.Strength}: the frames until a contact of that strength fades one step
 * @param calming by {@link AlertLevel}: the frames until that alert falls one step, or 0 for never
 */
public record AiPerceptionSpec(
        VisionField vision,
        double earshot,
        List<Integer> memory,
        List<Integer> calming,
        boolean omniscient,
        boolean startles,
        AlertLevel initialAlert,
        AlertLevel minimalAlert) {}
