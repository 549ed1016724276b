package aiprof.model.format.shape;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.NumberRowsValue;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.game.AnimationFlag;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Checks that the parts of an animation agree on its frames, which OniSplit does not. */
final class AnimationFrameCheck {
    private static final String IMPORT = "Import";
    private static final String OLD_IMPORT = "DaeImport";
    private static final Set<String> IMPORTED = Set.of("Velocities", "Rotations", "Positions");
    private static final Map<String, String> FIRST_FRAMES =
            Map.of("Attacks", "Start", "Sounds", "Start", "Particles", "Start", "Footsteps", "Frame");

    private final FieldNode root;
    private final ShapeProblems problems;
    private final int frames;

    private AnimationFrameCheck(FieldNode root, ShapeProblems problems) {
        this.root = root;
        this.problems = problems;
        this.frames = rows(root.child("Velocities"));
    }

    /** Whether OniSplit computes the field from a COLLADA file. */
    static boolean comesFromImport(SourceElement animation, Field field) {
        return IMPORTED.contains(field.tag())
                && animation.children().stream()
                        .anyMatch(child ->
                                child.name().equals(IMPORT) || child.name().equals(OLD_IMPORT));
    }

    static void check(FieldNode root, ShapeProblems problems) {
        AnimationFrameCheck check = new AnimationFrameCheck(root, problems);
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
        FieldNode velocities = root.child("Velocities");
        report(
                velocities,
                velocities.elementPosition().endTag(),
                "<Velocities> has " + EnglishWords.count(frames, "item") + ", but <Heights> and <Positions> have "
                        + others + ".",
                "OniSplit silently takes the animation's length from the velocities.",
                "Give it one item for each frame.");
        return true;
    }

    private void rowForEachFrame(FieldNode series) {
        if (rows(series) >= 0 && rows(series) != frames) {
            String tag = series.field().tag();
            report(
                    series,
                    series.elementPosition().endTag(),
                    "<" + tag + "> has " + EnglishWords.count(rows(series), "item") + ", but <Velocities> gives "
                            + EnglishWords.count(frames, "frame")
                            + ".",
                    "OniSplit silently stores wrong values for the difference.",
                    "Give it one item for each frame.");
        }
    }

    private void keysCoverFrames() {
        FieldNode rotations = root.child("Rotations");
        float[] bones = rotations.value() instanceof float[] covered ? covered : new float[0];
        for (int bone = 0; bone < bones.length; bone++) {
            if (bones[bone] != frames) {
                report(
                        rotations,
                        rotations.sourceRange(),
                        "The keys of bone " + (bone + 1) + " cover " + NumberText.exact(bones[bone])
                                + " frames, but <Velocities> gives " + frames + ".",
                        "",
                        "Make the first numbers of each bone's keys add up to " + frames + ".");
                return;
            }
        }
    }

    private boolean startsWithinHeights() {
        FieldNode heights = root.child("Heights");
        boolean within = true;
        for (FieldNode list : root.children()) {
            String start = FIRST_FRAMES.get(list.field().tag());
            for (FieldNode item : start == null ? List.<FieldNode>of() : list.children()) {
                if (!heights.isPresent()) {
                    report(
                            heights,
                            root.child("Velocities").sourceRange(),
                            "<Heights> is missing, so OniSplit drops every attack, sound, footstep and particle of the animation.",
                            "",
                            "Add <Heights> before <Velocities>, with one <Height> for each frame.");
                    return false;
                }
                FieldNode first = item.child(Objects.requireNonNull(start));
                if (first.value() instanceof Long frame && frame >= frames) {
                    report(
                            first,
                            first.sourceRange(),
                            "This " + item.field().tag() + " starts on frame " + frame + ", but the last frame is "
                                    + (frames - 1) + ".",
                            "OniSplit drops it.",
                            "Start it earlier.");
                    within = false;
                }
            }
        }
        return within;
    }

    private void extents(FieldNode attack) {
        FieldNode extents = attack.child("Extents");
        FieldNode end = attack.child("End");
        if (extents.children().isEmpty()) {
            String effect = attack.index() == 0 ? ReadProblem.REJECTED : "The AI never notices it.";
            report(
                    attack,
                    attack.sourceRange(),
                    "This attack has no <Extents>, and there is no <Import> to compute them from.",
                    effect,
                    "Add one <Extent> for each frame from Start to End.");
        } else if (attack.child("Start").value() instanceof Long first
                && end.value() instanceof Long last
                && last - first + 1 != extents.children().size()) {
            report(
                    end,
                    end.sourceRange(),
                    "This attack runs from frame " + first + " to " + last + ", but has "
                            + EnglishWords.count(extents.children().size(), "extent")
                            + ".",
                    "OniSplit compiles it with the wrong timing.",
                    "Give it one <Extent> for each frame from Start to End.");
        }
    }

    private void ring() {
        FieldNode ring = root.child("AttackRing");
        if (!ring.isPresent()
                && root.child("Attacks").children().stream()
                        .anyMatch(attack -> attack.child("Extents").isPresent())) {
            report(
                    ring,
                    root.elementPosition().endTag(),
                    "<AttackRing> is missing.",
                    "OniSplit silently stores a reach of 0, so the AI never picks or notices this attack.",
                    "Add <AttackRing> after <Attacks>, with 36 <Length> items.");
        }
    }

    private static int rows(FieldNode series) {
        return series.value() instanceof float[] numbers ? numbers.length / NumberRowsValue.width(series.field()) : -1;
    }

    /** These are compile errors, so they are not reported for binary files. */
    private void report(FieldNode node, SourceRange sourceRange, String message, String consequence, String help) {
        if (sourceRange.hasLine()) {
            problems.addAbout(
                    node, ReadProblem.of(ReadProblemKind.ANIMATION_FRAMES, sourceRange, message, consequence, help));
        }
    }
}
