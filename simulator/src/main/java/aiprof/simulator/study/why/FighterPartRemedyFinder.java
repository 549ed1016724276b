package aiprof.simulator.study.why;

import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import aiprof.simulator.setup.FighterVariantFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists changes to what a fighter is made of: its weapon and profiles, its techniques and its animations. */
final class FighterPartRemedyFinder {
    private static final int MOST_PARTS = 6;
    private static final List<ProfileKind> PARTS =
            List.of(ProfileKind.ONWC, ProfileKind.MELE, ProfileKind.CMBT, ProfileKind.ONCC);

    private final AbilityTestFight situation;
    private final Fighter fighter;
    private final PeerValues peers;

    FighterPartRemedyFinder(AbilityTestFight situation) {
        this.situation = situation;
        fighter = situation.sides().subject();
        peers = new PeerValues(fighter);
    }

    List<Remedy> all() {
        List<Remedy> remedies = new ArrayList<>(missingParents());
        PARTS.forEach(kind -> remedies.addAll(swaps(kind)));
        builtInTechniques().ifPresent(remedies::add);
        missingAnimations().ifPresent(remedies::add);
        return remedies;
    }

    private List<Remedy> swaps(ProfileKind kind) {
        FieldNode reference = referenceTo(kind);
        Optional<FighterProfile> part = fighter.piece(kind);
        List<Remedy> remedies = new ArrayList<>();
        boolean soundPart = part.flatMap(FighterProfile::source)
                .map(file -> file.entry().isBase())
                .orElse(true);
        originals(reference)
                .forEach(original -> remedies.add(
                        swap(soundPart ? MistakeLikelihood.WRONG_PART : MistakeLikelihood.REDESIGN, kind, original)));
        for (GoverningField row : GoverningField.of(situation.ability())) {
            if (row.ofEnemy()
                    || row.kind() != ProfileKind.CHAR
                    || !row.paths().pattern().endsWith(reference.field().tag())) {
                continue;
            }
            if (row.values().contains("none")) {
                part.ifPresent(unused -> remedies.add(swap(MistakeLikelihood.ORDINARY, kind, Optional.empty(), "")));
            } else {
                MistakeLikelihood suspicion = part.isEmpty() || isMeantForOthers(kind)
                        ? MistakeLikelihood.WRONG_PART
                        : MistakeLikelihood.REDESIGN;
                peers.others(kind).stream()
                        .sorted(Comparator.comparing(other -> !suits(other, reference)))
                        .limit(MOST_PARTS)
                        .forEach(other -> remedies.add(swap(suspicion, kind, other)));
                if (part.isEmpty() && peers.others(kind).isEmpty()) {
                    remedies.add(swap(
                            suspicion,
                            kind,
                            Optional.of(FighterVariantFactory.builtInPart(kind)),
                            DefaultProfiles.NAME));
                }
            }
        }
        return remedies;
    }

    private FieldNode referenceTo(ProfileKind kind) {
        CharacterSpawn spawn = fighter.spawn();
        FieldValue inSpawn =
                switch (kind) {
                    case ONCC -> spawn.characterClass();
                    case ONWC -> spawn.weapon();
                    case CMBT -> spawn.profileIds().combatId();
                    default -> spawn.profileIds().meleeId();
                };
        return CharacterWithProfiles.referenceTo(kind, spawn)
                .or(() -> CharacterWithProfiles.referenceTo(kind, fighter.characterClass()))
                .orElse(inSpawn)
                .node();
    }

    /** The parts that the game's file and the mod's name, where the fighter has another. */
    private Stream<ResourceInstance> originals(FieldNode reference) {
        return fighter.piece(ProfileKind.CHAR).map(ExaminedProfile::of).stream()
                .flatMap(spawn -> spawn.versions().stream()
                        .flatMap(version -> ExaminedProfile.counterpart(reference, version).stream())
                        .flatMap(original -> Reference.Target.of(original.field(), original.value()).stream())
                        .flatMap(target -> spawn.scope().find(target).found().stream()))
                .filter(original -> fighter.piece(original.kind())
                        .flatMap(FighterProfile::source)
                        .filter(file -> file.instance().equals(original))
                        .isEmpty())
                .distinct();
    }

    /** Whether it shares its combat profile only with characters that have a gun where it has none, or the reverse. */
    private boolean isMeantForOthers(ProfileKind kind) {
        List<CharacterSpawn> sharing = peers.others(ProfileKind.CHAR).stream()
                .map(other -> (CharacterSpawn) other.profile())
                .filter(other -> other.profileIds()
                        .combatId()
                        .is(fighter.combat().combatId().or(-1)))
                .toList();
        return kind == ProfileKind.CMBT
                && !sharing.isEmpty()
                && sharing.stream()
                        .allMatch(other -> other.weaponName().isPresent()
                                != fighter.weapon().isPresent());
    }

    private boolean suits(ResourceInstance part, FieldNode reference) {
        return part.profile() instanceof MeleeProfile melee
                ? melee.characterClass()
                        .toString()
                        .equals(fighter.characterClass().displayName())
                : SpellingSuggester.isNear(reference.text(), part.profile().displayName());
    }

    private Remedy swap(MistakeLikelihood suspicion, ProfileKind kind, ResourceInstance part) {
        String value = part.number().isPresent()
                ? Integer.toString(part.number().getAsInt())
                : part.profile().displayName();
        return swap(
                suspicion,
                kind,
                Optional.of(FighterVariantFactory.part(peers.scope().workspace(), part.profile())),
                value);
    }

    private Remedy swap(MistakeLikelihood suspicion, ProfileKind kind, Optional<FighterProfile> part, String value) {
        FieldNode reference = referenceTo(kind);
        String from = reference.text().isEmpty() ? "nothing" : reference.text();
        String advice = part.map(other -> "Change " + reference.path() + " from " + from + " to " + value
                        + (other.name().equals(value)
                                ? ""
                                : ", the " + kind.noun() + " " + EnglishWords.quote(other.name()))
                        + ".")
                .orElse("Take its gun away, by leaving " + reference.path() + " empty.");
        return new Remedy(
                suspicion,
                advice,
                reference.sourceRange(),
                List.of(new WhyAnswer.ValueChange(reference.path(), reference.text(), value, reference.sourceRange())),
                sides -> sides.withSubject(FighterVariantFactory.withPart(fighter, kind, part)));
    }

    /** For a melee profile that has no technique of the sort in question. */
    private Optional<Remedy> builtInTechniques() {
        List<Technique> offered = ((MeleeProfile)
                        DefaultProfiles.instance(ProfileKind.MELE).profile())
                .techniques().stream().filter(situation.techniques()).toList();
        if (fighter.melee().isEmpty()
                || offered.isEmpty()
                || !situation.watched().isEmpty()
                || situation.ability() == Ability.TECHNIQUE) {
            return Optional.empty();
        }
        FieldNode technique = offered.get(0).node();
        FieldNode list = fighter.melee()
                .get()
                .node()
                .child(Objects.requireNonNull(technique.parent()).field().tag());
        FieldNode longer = FieldNode.branch(
                list.field(),
                list.elementPosition(),
                Stream.concat(list.children().stream(), Stream.of(technique))
                        .map(item -> item.replacing(unchanged -> null))
                        .toList());
        String moves = offered.get(0).moves().stream()
                .map(move -> move.type().toString())
                .collect(Collectors.joining(" and then "));
        return Optional.of(new Remedy(
                MistakeLikelihood.UNUSUAL,
                "It has no such technique. Add one to " + list.path() + ", such as " + moves + ".",
                list.sourceRange(),
                List.of(),
                sides -> sides.withSubject(FighterVariantFactory.replacing(fighter, ProfileKind.MELE, list, longer))));
    }

    /** An animation set that is not known to be whole gets a stand-in for each animation that it lacks. */
    private Optional<Remedy> missingAnimations() {
        AnimationLibrary library = fighter.animations();
        List<String> lacking = lacking(library);
        List<FieldNode> sets = animationSets();
        if (lacking.isEmpty() || sets.isEmpty()) {
            return Optional.empty();
        }
        FieldNode parent = sets.get(sets.size() - 1).child("ParentCollection");
        SourceRange origin = situation.watched().stream()
                .flatMap(technique -> technique.moves().stream())
                .filter(move -> move.knownType()
                        .filter(type -> library.lacks(MeleeMoveMetadata.of(type)))
                        .isPresent())
                .map(TechniqueMove::sourceRange)
                .findFirst()
                .filter(unused -> situation.ability() == Ability.TECHNIQUE)
                .orElse(sets.get(0).child("Animations").sourceRange());
        return Optional.of(new Remedy(
                situation.ability() == Ability.TECHNIQUE ? MistakeLikelihood.UNUSUAL : MistakeLikelihood.REDESIGN,
                "Add an animation for " + EnglishWords.shortList(lacking, "and", MOST_PARTS) + " to "
                        + EnglishWords.quote(library.name()) + ", which "
                        + fighter.characterClass().animations().sourceRange()
                        + " names. Invented ones stood in for all that it lacks.",
                origin,
                List.of(),
                sides -> sides.withSubject(
                        withParent(parent, parent.withValue(ProfileKind.TRAC.prefix() + " not supplied")))));
    }

    /** A set that cannot even stand was written to have a parent. */
    private List<Remedy> missingParents() {
        List<FieldNode> sets = animationSets();
        if (sets.isEmpty() || !fighter.animations().lacks(AnimationType.Stand)) {
            return List.of();
        }
        FieldNode parent = sets.get(sets.size() - 1).child("ParentCollection");
        return fighter.classScope().names(ProfileKind.TRAC).stream()
                .map(name -> parent.withValue(ProfileKind.TRAC.prefix() + name))
                .filter(other -> !withParent(parent, other).animations().lacks(AnimationType.Stand))
                .limit(MOST_PARTS)
                .map(other -> new Remedy(
                        MistakeLikelihood.WRONG_PART,
                        "Its animation set has no parent, and lacks even a standing animation. Set ParentCollection to "
                                + other.text() + ".",
                        parent.sourceRange(),
                        List.of(new WhyAnswer.ValueChange(
                                parent.path(), parent.text(), other.text(), parent.sourceRange())),
                        sides -> sides.withSubject(withParent(parent, other))))
                .toList();
    }

    private Fighter withParent(FieldNode link, FieldNode other) {
        return FighterVariantFactory.replacing(fighter, ProfileKind.TRAC, link, other);
    }

    /** The child first. */
    private List<FieldNode> animationSets() {
        return ExaminedProfile.reachedFrom(fighter.characterClass().animations().node(), fighter.classScope()).stream()
                .filter(profile -> profile.kind() == ProfileKind.TRAC)
                .map(ExaminedProfile::root)
                .toList();
    }

    private List<String> lacking(AnimationLibrary library) {
        List<AbilityStep> steps = situation.ability().steps();
        List<String> lacking = situation.watched().stream()
                .flatMap(technique -> technique.moves().stream())
                .flatMap(move -> move.knownType().stream())
                .filter(type -> library.lacks(MeleeMoveMetadata.of(type)))
                .map(MoveType::name)
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        if (steps.contains(AbilityStep.BLOCKED) && library.lacks(AnimationType.Block, AnimationState.Standing)) {
            lacking.add(AnimationType.Block.name());
        }
        fighter.weapon()
                .filter(weapon -> steps.contains(AbilityStep.LOADED)
                        && library.isComplete()
                        && library.reload(weapon).isEmpty())
                .ifPresent(weapon -> lacking.add(weapon.reloadAnimationType().toString()));
        return lacking;
    }
}
