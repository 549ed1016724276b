package aiprof.validators.rules.levels;

import aiprof.model.field.VectorValue;
import aiprof.model.profile.Resource;
import aiprof.model.profile.level.TriggerVolume;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A place that lies in more trigger volumes than a character can be in. */
public final class OverlappingVolumes implements Rule {
    private static final int SLOTS = 4;
    private static final int AXES = 3;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (Resource resource : workspace.resources()) {
            List<Box> boxes = resource.profiles(TriggerVolume.class).stream()
                    .filter(volume -> volume.flags().lacks(TriggerVolume.VolumeFlag.Disabled))
                    .map(Box::new)
                    .toList();
            boxes.stream()
                    .map(box -> sharedPlace(box, boxes))
                    .map(place -> boxes.stream()
                            .filter(box -> box.contains(place))
                            .map(box -> box.volume)
                            .toList())
                    .filter(around -> around.size() > SLOTS)
                    .findFirst()
                    .ifPresent(around -> collector
                            .note(
                                    around.get(SLOTS),
                                    "%s overlaps %s. A character is in at most 4 volumes, so the fifth calls no Entry or Exit there.",
                                    around.get(SLOTS),
                                    EnglishWords.list(
                                            around.stream()
                                                    .limit(SLOTS)
                                                    .map(volume -> EnglishWords.quote(volume.displayName()))
                                                    .toList(),
                                            "and"))
                            .help("Move or shrink one, or start it Disabled."));
        }
    }

    /** The middle of what a box's bounds share with those of each further box that meets them. It may miss an overlap. */
    private static double[] sharedPlace(Box box, List<Box> boxes) {
        double[] low = box.low.clone();
        double[] high = box.high.clone();
        for (Box other : boxes) {
            if (IntStream.range(0, AXES)
                    .allMatch(axis -> other.low[axis] < high[axis] && other.high[axis] > low[axis])) {
                Arrays.setAll(low, axis -> Math.max(low[axis], other.low[axis]));
                Arrays.setAll(high, axis -> Math.min(high[axis], other.high[axis]));
            }
        }
        return IntStream.range(0, AXES)
                .mapToDouble(axis -> (low[axis] + high[axis]) / 2)
                .toArray();
    }

    /** A volume's corner, its three edges from there, and the upright bounds around it. */
    private static final class Box {
        final TriggerVolume volume;
        final double[] corner = new double[AXES];
        final double[][] edges = new double[AXES][AXES];
        final double[] low;
        final double[] high;

        Box(TriggerVolume volume) {
            this.volume = volume;
            Arrays.setAll(corner, LevelObjectQueries.header(volume, "Position")::at);
            low = corner.clone();
            high = corner.clone();
            for (int axis = 0; axis < AXES; axis++) {
                double[] edge = edges[axis];
                edge[axis] = volume.size().at(axis);
                rotate(edge, LevelObjectQueries.header(volume, "Rotation"));
                Arrays.setAll(low, i -> low[i] + Math.min(0, edge[i]));
                Arrays.setAll(high, i -> high[i] + Math.max(0, edge[i]));
            }
        }

        boolean contains(double[] place) {
            for (double[] edge : edges) {
                double along = 0;
                double squaredLength = 0;
                for (int i = 0; i < AXES; i++) {
                    along += (place[i] - corner[i]) * edge[i];
                    squaredLength += edge[i] * edge[i];
                }
                if (!(along > 0 && along < squaredLength)) {
                    return false;
                }
            }
            return true;
        }

        /** Turns about X, then Y, then Z. */
        private static void rotate(double[] vector, VectorValue degrees) {
            for (int axis = 0; axis < AXES; axis++) {
                double angle = Math.toRadians(degrees.at(axis));
                double first = vector[(axis + 1) % AXES];
                double second = vector[(axis + 2) % AXES];
                vector[(axis + 1) % AXES] = first * StrictMath.cos(angle) - second * StrictMath.sin(angle);
                vector[(axis + 2) % AXES] = first * StrictMath.sin(angle) + second * StrictMath.cos(angle);
            }
        }
    }
}
