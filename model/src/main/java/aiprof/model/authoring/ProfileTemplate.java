package aiprof.model.authoring;

import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.field.IntValue;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adapts a built-in default to a mod, so that its references lead to what the mod or its game really has. */
final class ProfileTemplate {
    private final Workspace workspace;
    private final ReferenceScope scope;
    private final FieldNode root;
    private final String name;
    private final Map<FieldNode, FieldNode> changes = new HashMap<>();

    private ProfileTemplate(ProfileKind kind, String name, Workspace workspace) {
        this.workspace = workspace;
        this.scope = workspace.scope();
        this.root = DefaultProfiles.instance(kind).node();
        this.name = name;
    }

    static FieldNode of(ProfileKind kind, String name, Workspace workspace) {
        ProfileTemplate template = new ProfileTemplate(kind, name, workspace);
        Profile profile = DefaultProfiles.instance(kind).profile();
        switch (kind) {
            case ONCC -> template.adapt((CharacterClass) profile);
            case ONWC -> template.adapt((WeaponClass) profile);
            case MELE -> template.adapt((MeleeProfile) profile);
            case CHAR -> template.adapt((CharacterSpawn) profile);
            default -> {}
        }
        return template.root.replacing(template.changes::get);
    }

    private void adapt(CharacterClass character) {
        if (!scope.follow(character.animations(), AnimationSet.class).exists()) {
            donorClass("").ifPresent(donor -> {
                copy(character.animations(), donor.animations());
                copy(character.variant(), donor.variant());
                copy(character.ai().meleeId(), donor.ai().meleeId());
            });
        }
        // A body must have the skeleton that the animations were made for.
        String set = changes.getOrDefault(
                        character.animations().node(), character.animations().node())
                .text();
        scope.names(ProfileKind.ONCC).stream()
                .flatMap(other -> scope.named(CharacterClass.class, other).found().stream())
                .filter(donor -> donor.animations().toString().equals(set)
                        && body(donor).stream()
                                .allMatch(link -> link.resourceName().isPresent()))
                .findFirst()
                .ifPresent(donor -> IntStream.range(0, body(donor).size())
                        .forEach(part ->
                                copy(body(character).get(part), body(donor).get(part))));
    }

    private static List<LinkValue> body(CharacterClass character) {
        return List.of(character.bodySet(), character.bodyTextures(), character.aimingScreens());
    }

    /** Borrows the particle of a weapon that fires straight at constant speed, as the template assumes. */
    private void adapt(WeaponClass weapon) {
        scope.names(ProfileKind.ONWC).stream()
                .flatMap(other -> scope.named(WeaponClass.class, other).found().stream())
                .filter(donor -> donor.geometry().resourceName().isPresent())
                .findFirst()
                .ifPresent(donor -> copy(weapon.geometry(), donor.geometry()));
        TextValue particle = weapon.particles().get(0).particleClass();
        if (scope.named(ParticleClass.class, particle.or("")).exists()) {
            return;
        }
        for (CatalogEntry entry :
                ProfileCatalog.of(workspace, List.of(ProfileKind.ONWC)).inForce()) {
            Optional<FiringModeParticles> pull =
                    FiringModeParticles.of((WeaponClass) entry.instance().profile(), 0, scope);
            Optional<EmitterSpec> shot = pull.flatMap(FiringModeParticles::shot)
                    .filter(emission -> emission.whySpeedVaries().isEmpty()
                            && emission.child().gravity() == 0);
            if (shot.isPresent()) {
                copy(particle, pull.orElseThrow().attachment().particleClass());
                set(weapon.firingModes().get(0).predictionSpeed(), (float)
                        shot.get().speed().mean());
                return;
            }
        }
    }

    private void adapt(MeleeProfile profile) {
        donorClass(profile.characterClass().or("")).ifPresent(owner -> {
            set(profile.characterClass(), owner.displayName());
            AnimationLibrary library = AnimationLibrary.of(owner, scope);
            for (TechniqueBranch branch : TechniqueBranch.values()) {
                FieldNode list = profile.node().child(branch.tag());
                List<FieldNode> playable = profile.techniques(branch).stream()
                        .filter(technique -> TechniqueAnalysis.of(technique, library)
                                .never(branch)
                                .isEmpty())
                        .map(technique -> technique.node().replacing(node -> null))
                        .toList();
                changes.put(list, FieldNode.branch(list.field(), list.elementPosition(), playable));
            }
        });
    }

    private void adapt(CharacterSpawn spawn) {
        Optional<CharacterClass> owner = donorClass(spawn.characterClass().or(""));
        owner.ifPresent(found -> set(spawn.characterClass(), found.displayName()));
        setId(
                spawn.profileIds().combatId(),
                ProfileKind.CMBT,
                owner.map(found -> found.ai().combatId()));
        setId(
                spawn.profileIds().meleeId(),
                ProfileKind.MELE,
                owner.map(found -> found.ai().meleeId()));
    }

    /** The profile of the same name, or else the one that the class suggests, or else the first. */
    private void setId(IntValue field, ProfileKind kind, Optional<IntValue> suggested) {
        ProfileCatalog.of(workspace, List.of(kind)).inForce().stream()
                .filter(entry -> entry.number().isPresent())
                .min(Comparator.comparing((CatalogEntry entry) -> !entry.name().equals(name))
                        .thenComparing(entry ->
                                !suggested.orElse(field).is(entry.number().getAsInt())))
                .ifPresent(entry -> set(field, (long) entry.number().getAsInt()));
    }

    /** The class of the same name, or else the usual one, or else the first. */
    private Optional<CharacterClass> donorClass(String usual) {
        return Stream.concat(Stream.of(name, usual), scope.names(ProfileKind.ONCC).stream())
                .flatMap(candidate -> scope.named(CharacterClass.class, candidate).found().stream())
                .findFirst();
    }

    private void copy(FieldValue field, FieldValue from) {
        Object value = from.node().value();
        if (value != null && !from.toString().startsWith("#")) {
            set(field, value);
        }
    }

    private void set(FieldValue field, Object value) {
        changes.put(field.node(), field.node().withValue(value));
    }
}
