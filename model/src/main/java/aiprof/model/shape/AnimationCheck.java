package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.ValueText;
import aiprof.model.game.AnimationFlag;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.value.Series;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Checks that the parts of an animation agree on its frames, which OniSplit does not. */
final class AnimationCheck {
    private static final String IMPORT = "Import";
    private static final String OLD_IMPORT = "DaeImport";
    private static final Set<String> IMPORTED = Set.of("Velocities", "Rotations", "Positions");
    private static final Map<String, String> FIRST_FRAMES =
            Map.of("Attacks", "Start", "Sounds", "Start", "Particles", "Start", "Footsteps", "Frame");

    private final Node root;
    private final Complaints complaints;
    private final int frames;

    private AnimationCheck(Node root, Complaints complaints) {
        this.root = root;
        this.complaints = complaints;
        this.frames = rows(root.child("Velocities"));
    }

    /** Whether OniSplit computes the field from a COLLADA file. */
    static boolean comesFromImport(Element animation, Field field) {
        return IMPORTED.contains(field.tag())
                && animation.children().stream()
                        .anyMatch(child ->
                                child.name().equals(IMPORT) || child.name().equals(OLD_IMPORT));
    }

    static void check(Node root, Complaints complaints) {
        AnimationCheck check = new AnimationCheck(root, complaints);
        if (!root.child(IMPORT).isPresent()
                && check.frames >= 0
                && !check.isStillOverlay()
                && !check.blamesVelocities()) {
            check.rowForEachFrame(root.child("Heights"));
            check.rowForEachFrame(root.child("Positions"));
            check.keysCoverFrames();
            check.ring();
            if (check.startsWithinHeights()) {
                root.child("Attacks").children().forEach(check::extents);
            }
        }
    }

    /** An overlay only rotates bones, so it may have no velocities from which to count frames. */
    private boolean isStillOverlay() {
        return frames == 0
                && root.child("Flags").value() instanceof Long flags
                && (flags & AnimationFlag.Overlay.code()) != 0;
    }

    /** If the other row counts agree with each other, reports the velocities as having the wrong count. */
    private boolean blamesVelocities() {
        int others = rows(root.child("Heights"));
        if (others <= 0 || others == frames || others != rows(root.child("Positions"))) {
            return false;
        }
        Node velocities = root.child("Velocities");
        report(
                velocities,
                velocities.place().endTag(),
                "<Velocities> has " + Words.count(frames, "item") + ", but <Heights> and <Positions> have " + others
                        + ". OniSplit silently takes the animation's length from the velocities.",
                "Give it one item for each frame.");
        return true;
    }

    private void rowForEachFrame(Node series) {
        if (rows(series) >= 0 && rows(series) != frames) {
            String tag = series.field().tag();
            report(
                    series,
                    series.place().endTag(),
                    "<" + tag + "> has " + Words.count(rows(series), "item") + ", but <Velocities> gives "
                            + Words.count(frames, "frame")
                            + ". OniSplit silently stores wrong values for the difference.",
                    "Give it one item for each frame.");
        }
    }

    private void keysCoverFrames() {
        Node rotations = root.child("Rotations");
        float[] bones = rotations.value() instanceof float[] covered ? covered : new float[0];
        for (int bone = 0; bone < bones.length; bone++) {
            if (bones[bone] != frames) {
                report(
                        rotations,
                        rotations.origin(),
                        "The keys of bone " + (bone + 1) + " cover " + ValueText.of(bones[bone])
                                + " frames, but <Velocities> gives " + frames + ".",
                        "Make the first numbers of each bone's keys add up to " + frames + ".");
                return;
            }
        }
    }

    private boolean startsWithinHeights() {
        Node heights = root.child("Heights");
        boolean within = true;
        for (Node list : root.children()) {
            String start = FIRST_FRAMES.get(list.field().tag());
            for (Node item : start == null ? List.<Node>of() : list.children()) {
                if (!heights.isPresent()) {
                    report(
                            heights,
                            root.child("Velocities").origin(),
                            "<Heights> is missing, so OniSplit drops every attack, sound, footstep and particle of the animation.",
                            "Add <Heights> before <Velocities>, with one <Height> for each frame.");
                    return false;
                }
                Node first = item.child(Objects.requireNonNull(start));
                if (first.value() instanceof Long frame && frame >= frames) {
                    report(
                            first,
                            first.origin(),
                            "This " + item.field().tag() + " starts on frame " + frame + ", but the last frame is "
                                    + (frames - 1) + ". OniSplit drops it.",
                            "Start it earlier.");
                    within = false;
                }
            }
        }
        return within;
    }

    private void extents(Node attack) {
        Node extents = attack.child("Extents");
        Node end = attack.child("End");
        if (extents.children().isEmpty()) {
            String effect = attack.index() == 0 ? Problem.REJECTED : " The AI never notices it.";
            report(
                    attack,
                    attack.origin(),
                    "This attack has no <Extents>, and there is no <Import> to compute them from." + effect,
                    "Add one <Extent> for each frame from Start to End.");
        } else if (attack.child("Start").value() instanceof Long first
                && end.value() instanceof Long last
                && last - first + 1 != extents.children().size()) {
            report(
                    end,
                    end.origin(),
                    "This attack runs from frame " + first + " to " + last + ", but has "
                            + Words.count(extents.children().size(), "extent")
                            + ". OniSplit compiles it with the wrong timing.",
                    "Give it one <Extent> for each frame from Start to End.");
        }
    }

    private void ring() {
        Node ring = root.child("AttackRing");
        if (!ring.isPresent()
                && root.child("Attacks").children().stream()
                        .anyMatch(attack -> attack.child("Extents").isPresent())) {
            report(
                    ring,
                    root.place().endTag(),
                    "<AttackRing> is missing. OniSplit silently stores a reach of 0, so the AI never picks or notices this attack.",
                    "Add <AttackRing> after <Attacks>, with 36 <Length> items.");
        }
    }

    private static int rows(Node series) {
        return series.value() instanceof float[] numbers ? numbers.length / Series.width(series.field()) : -1;
    }

    /** These are compile errors, so they are not reported for binary files. */
    private void report(Node node, Origin origin, String message, String help) {
        if (origin.hasLine()) {
            complaints.addAbout(node, Problem.of(ProblemKind.ANIMATION_FRAMES, origin, message, help));
        }
    }
}
