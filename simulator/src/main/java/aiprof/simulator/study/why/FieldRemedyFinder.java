package aiprof.simulator.study.why;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.workspace.names.HumanUnitConverter;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterVariantFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists changes to single fields: those that govern an ability's steps, and any other of the fighter's that is edited or unusual. */
final class FieldRemedyFinder {
    /** With more attacks than this, no one of them decides whether the fighter attacks. */
    private static final int FEW_ATTACKS = 3;

    private final boolean ofEnemy;
    private final boolean keepsAttacks;
    private final Fighter fighter;
    private final PeerValues peers;
    private final List<GoverningField> rows;
    private final List<Technique> techniques;
    private final List<ExaminedProfile> profiles;
    private final Set<String> moveAnimations = new HashSet<>();

    private record Ranked(int row, Remedy remedy) {}

    FieldRemedyFinder(AbilityTestFight situation, boolean ofEnemy) {
        this.ofEnemy = ofEnemy;
        // A technique with another attack is another technique.
        keepsAttacks = situation.ability() == Ability.TECHNIQUE;
        fighter = ofEnemy ? situation.sides().enemy() : situation.sides().subject();
        peers = new PeerValues(fighter);
        rows = GoverningField.of(situation.ability()).stream()
                .filter(row -> row.ofEnemy() == ofEnemy)
                .toList();
        profiles = ExaminedProfile.allOf(fighter);
        List<Technique> watched = situation.watched();
        if (ofEnemy) {
            techniques = fighter.melee().map(MeleeProfile::attacks).orElse(List.of());
        } else {
            techniques = situation.ability() == Ability.STRIKE && watched.size() > FEW_ATTACKS ? List.of() : watched;
        }
        findMoveAnimations();
    }

    /** In the order of the table. */
    List<Remedy> all() {
        List<Ranked> remedies = new ArrayList<>();
        for (ExaminedProfile profile : profiles) {
            List<GoverningField> forProfile = rows.stream()
                    .filter(row -> row.kind() == profile.kind() && fitsAnimation(row, profile))
                    .toList();
            boolean comparable = !profile.versions().isEmpty()
                    || (profile.kind() != ProfileKind.TRAM && profile.kind() != ProfileKind.TRAC);
            if (!forProfile.isEmpty() || (comparable && !ofEnemy)) {
                ExaminedProfile.settings(profile.root())
                        .filter(node -> mayMatter(profile.kind(), node) && isInUse(node))
                        .forEach(node -> addRemedies(profile, node, forProfile, remedies));
            }
        }
        return remedies.stream()
                .sorted(Comparator.comparingInt(Ranked::row))
                .map(Ranked::remedy)
                .toList();
    }

    private void addRemedies(
            ExaminedProfile profile, FieldNode node, List<GoverningField> forProfile, List<Ranked> remedies) {
        List<GoverningField> covering = forProfile.stream()
                .filter(row -> row.covers(profile.kind(), node.field()) && isInQuestion(node))
                .toList();
        if (!ofEnemy || (!covering.isEmpty() && !DefaultProfiles.supplied(node.sourceRange()))) {
            int row = covering.isEmpty() ? rows.size() : rows.indexOf(covering.get(0));
            new CandidateValueFinder(profile, node, peers)
                    .under(covering).stream()
                            .filter(candidate -> candidate.suspicion() == MistakeLikelihood.EDITED
                                    || !(keepsAttacks && node.field().path().endsWith("/Attack/Type")))
                            .forEach(candidate -> remedies.add(new Ranked(row, remedy(profile, node, candidate))));
        }
    }

    private Remedy remedy(ExaminedProfile profile, FieldNode node, CandidateValueFinder.Candidate candidate) {
        FieldNode replacement = candidate.replacement();
        boolean isList = node.field().shape() == ElementContentKind.LIST;
        String field = (ofEnemy ? "the enemy's " : "") + node.path();
        String change = isList
                ? "Put back the items of " + field
                : "Change " + field + " from " + shown(node) + " to " + shown(replacement);
        return new Remedy(
                candidate.suspicion(),
                change + (candidate.reason().isEmpty() ? "" : ", " + candidate.reason()) + ".",
                node.sourceRange(),
                isList
                        ? List.of()
                        : List.of(new WhyAnswer.ValueChange(
                                node.path(), node.text(), replacement.text(), node.sourceRange())),
                sides -> {
                    Fighter changed = FighterVariantFactory.replacing(fighter, profile.kind(), node, replacement);
                    return ofEnemy ? sides.withEnemy(changed) : sides.withSubject(changed);
                });
    }

    private static String shown(FieldNode node) {
        return node.text().isEmpty()
                ? "nothing"
                : node.text()
                        + HumanUnitConverter.describe(node.field(), node.value())
                                .map(human -> " (" + human + ")")
                                .orElse("");
    }

    private void findMoveAnimations() {
        techniques.stream()
                .flatMap(technique -> technique.moves().stream())
                .flatMap(move -> move.knownType().stream())
                .filter(type -> !(type instanceof PositionType))
                .flatMap(type -> Stream.ofNullable(MeleeMoveMetadata.of(type).animation()))
                .forEach(animation -> moveAnimations.add(animation.name()));
        List<String> victims = profiles.stream()
                .filter(profile -> profile.kind() == ProfileKind.TRAM && hasType(profile, moveAnimations::contains))
                .map(profile ->
                        profile.root().child("ThrowSource").child("TargetType").text())
                .filter(type -> !type.isEmpty())
                .toList();
        moveAnimations.addAll(victims);
    }

    private boolean fitsAnimation(GoverningField row, ExaminedProfile profile) {
        return profile.kind() != ProfileKind.TRAM
                || hasType(
                        profile,
                        type -> row.animations().equals("moves")
                                ? moveAnimations.contains(type)
                                : type.matches(row.animations()));
    }

    /** An animation whose Type is wrong may still show by its AimingType what it was for. */
    private static boolean hasType(ExaminedProfile animation, Predicate<String> test) {
        FieldNode lookup = animation.root().child("Lookup");
        return test.test(lookup.child("Type").text())
                || test.test(lookup.child("AimingType").text());
    }

    private boolean isInQuestion(FieldNode node) {
        return Stream.iterate(node, Objects::nonNull, FieldNode::parent)
                .filter(above -> above.field().tag().equals("Technique"))
                .allMatch(above -> techniques.stream()
                        .anyMatch(technique -> technique.node().equals(above)));
    }

    private static boolean mayMatter(ProfileKind kind, FieldNode node) {
        String tag = node.field().tag();
        return !FieldRelevance.of(kind, node.field()).isInert()
                && !tag.endsWith("Id")
                && !tag.equals("Name")
                && !(kind == ProfileKind.CHAR && (tag.equals("Class") || tag.equals("Weapon")));
    }

    /** The fixed arrays of classes and weapons have items that the fighter never uses. */
    private boolean isInUse(FieldNode node) {
        FieldNode item = Objects.requireNonNull(node.parent());
        return switch (item.field().tag()) {
            case "AIWeaponSkill" -> item.index() == fighter.skillIndex().orElse(-1);
            case "AIFiringMode" -> isCounted(item, "FiringModeCount");
            case "ONWCParticle" -> isCounted(item, "ParticleCount");
            default -> true;
        };
    }

    private static boolean isCounted(FieldNode item, String count) {
        return item.index() == 0
                || item.index() < FieldQuantityScaler.valueOf(item.root().child(count));
    }
}
