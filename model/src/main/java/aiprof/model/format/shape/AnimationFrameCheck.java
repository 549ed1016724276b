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
    private static final Set<String> IMPORTED =
            Set.of("Heights", "Velocities", "Rotations", "PositionOffset", "Positions");
    private static final int MOST_ITEMS = 255;
    private static final int FULL_TURN = 360;
    private static final Map<String, String> FIRST_FRAMES = Map.of(
            "Attacks", "Start", "Sounds", "Start", "Particles", "Start", "Footsteps", "Frame", "SelfDamage", "Frame");

    private final FieldNode root;
    private final ShapeProblemCollector problems;
    private final int frames;

    private AnimationFrameCheck(FieldNode root, ShapeProblemCollector problems) {
        this.root = root;
        this.problems = problems;
        this.frames = rows(root.child("Velocities"));
    }

    /** Whether OniSplit computes the field from a COLLADA file. */
    static boolean comesFromImport(SourceElement animation, Field field) {
        return IMPORTED.contains(field.tag()) && animation.children().stream().anyMatch(AnimationFrameCheck::isImport);
    }

    /** Returns the tree as OniSplit stores it. */
    static FieldNode check(SourceElement animation, FieldNode root, ShapeProblemCollector problems) {
        AnimationFrameCheck check = new AnimationFrameCheck(root, problems);
        check.itemCounts();
        check.ringWithoutAttacks();
        if (root.child(IMPORT).isPresent()) {
            animation.children().stream().filter(AnimationFrameCheck::isImport).forEach(check::importSource);
            return check.imported();
        }
        if (check.frames >= 0 && !check.blamesVelocities()) {
            check.rowForEachFrame(root.child("Heights"), AnimationFlag.Overlay.code() | AnimationFlag.RealWorld.code());
            check.rowForEachFrame(root.child("Positions"), AnimationFlag.Overlay.code());
            check.keysCoverFrames();
            check.ring();
            if (check.startsWithinHeights()) {
                root.child("Attacks").children().forEach(check::extents);
            }
        }
        return root;
    }

    private static boolean isImport(SourceElement element) {
        return element.name().equals(IMPORT) || element.name().equals(OLD_IMPORT);
    }

    private void importSource(SourceElement source) {
        List<String> held = source.children().stream().map(SourceElement::name).toList();
        String expected = source.attribute("Path") == null ? "Path(Start)?(End)?" : "(Start)?(End)?";
        if (!String.join("", held).matches(expected) || !source.text().isEmpty()) {
            report(
                    root.child(IMPORT),
                    source.startTag(),
                    "<" + source.name() + "> needs one Path, and holds nothing else but <Start> and then <End>.",
                    ReadProblem.REJECTED,
                    "Write <Import Path=\"NAME.dae\" />.");
        }
    }

    /** OniSplit computes the ring only together with the extents, so with extents and no ring it stores zeros. */
    private FieldNode imported() {
        root.children().stream()
                .filter(part ->
                        part.isPresent() && IMPORTED.contains(part.field().tag()))
                .findFirst()
                .ifPresent(part -> report(
                        part,
                        part.sourceRange(),
                        "<" + part.field().tag() + "> cannot stand beside an <Import>, which gives the frames.",
                        ReadProblem.REJECTED,
                        "Delete the <Import>, or else Heights, Velocities, Rotations, PositionOffset and Positions."));
        List<FieldNode> attacks = root.child("Attacks").children();
        if (attacks.isEmpty() || attacks.get(0).child("Extents").children().isEmpty()) {
            return root;
        }
        attacks.forEach(this::extents);
        FieldNode ring = root.child("AttackRing");
        FieldNode zeros = FieldNode.defaulted(
                ring.field(), root.elementPosition(), new float[ring.field().capacity()]);
        return ring.isPresent() ? root : root.replacing(node -> node.equals(ring) ? zeros : null);
    }

    /** The counts of these lists are stored in one byte. */
    private void itemCounts() {
        root.walk()
                .filter(list -> list.children().size() > MOST_ITEMS
                        && !Set.of("Sounds", "Extents").contains(list.field().tag()))
                .forEach(list -> report(
                        list,
                        list.sourceRange(),
                        "<" + list.field().tag() + "> has more than " + MOST_ITEMS + " items.",
                        ReadProblem.REJECTED,
                        "Delete some."));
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

    /** An animation that has one of the flags may have no rows at all. */
    private void rowForEachFrame(FieldNode series, long flags) {
        boolean needless =
                rows(series) == 0 && !(root.child("Flags").value() instanceof Long set && (set & flags) == 0);
        if (rows(series) >= 0 && rows(series) != frames && !needless) {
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
        if (rows(rotations) == 0) {
            report(
                    rotations,
                    rotations.sourceRange(),
                    "<Rotations> has no bones.",
                    ReadProblem.REJECTED,
                    "Give it a <Bone> for each bone.");
        }
        for (int bone = 0; bone < bones.length; bone++) {
            if (bones[bone] != frames) {
                report(
                        rotations,
                        rotations.sourceRange(),
                        "The keys of bone " + (bone + 1) + " cover " + NumberText.exact(bones[bone])
                                + " frames, but <Velocities> gives " + frames + ".",
                        ReadProblem.REJECTED,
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
            // OniSplit keeps damage on the frame after the last.
            boolean damage = list.field().tag().equals("SelfDamage");
            for (FieldNode item : start == null ? List.<FieldNode>of() : list.children()) {
                if (!heights.isPresent() || rows(heights) == 0) {
                    report(
                            heights,
                            root.child("Velocities").sourceRange(),
                            "<Heights> is " + (heights.isPresent() ? "empty" : "missing")
                                    + ", so OniSplit drops every attack, sound, footstep and particle of the animation.",
                            "",
                            "Add <Heights> before <Velocities>, with one <Height> for each frame.");
                    return false;
                }
                FieldNode first = item.child(Objects.requireNonNull(start));
                if (first.value() instanceof Long frame && frame >= frames + (damage ? 1 : 0)) {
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
        extents.children().stream()
                .map(extent -> extent.child("Angle"))
                .filter(angle -> angle.value() instanceof Float degrees && Math.abs(degrees) > FULL_TURN)
                .forEach(angle -> report(
                        angle,
                        angle.sourceRange(),
                        "Angle is " + angle.text() + ", which is more than a full turn.",
                        "OniSplit silently stores another angle.",
                        "Write a number from 0 to 360."));
        if (extents.children().isEmpty()) {
            String effect = attack.index() == 0 ? ReadProblem.REJECTED : "The AI never notices it.";
            report(
                    attack,
                    attack.sourceRange(),
                    "This attack has no <Extents>, and "
                            + (root.child(IMPORT).isPresent()
                                    ? "none are computed while the first attack has its own."
                                    : "there is no <Import> to compute them from."),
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
    private void report(FieldNode node, SourceRange range, String message, String consequence, String help) {
        if (range.hasLine()) {
            problems.addAbout(
                    node, ReadProblem.of(ReadProblemKind.ANIMATION_FRAMES, range, message, consequence, help));
        }
    }

    private void ringWithoutAttacks() {
        FieldNode ring = root.child("AttackRing");
        FieldNode attacks = root.child("Attacks");
        if (ring.isPresent() && attacks.children().isEmpty()) {
            report(
                    ring,
                    ring.sourceRange(),
                    "There is an <AttackRing>, but no attack.",
                    attacks.isPresent() ? "OniSplit warns, and drops the ring." : ReadProblem.REJECTED,
                    "Delete the ring, or add an <Attack> in <Attacks>.");
        }
    }
}
