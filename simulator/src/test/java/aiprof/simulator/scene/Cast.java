package aiprof.simulator.scene;

import aiprof.model.address.Assignment;
import aiprof.model.bind.Binder;
import aiprof.model.field.Field;
import aiprof.model.game.CombatBehavior;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.core.Physique;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.oni.spec.OniSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A character of the sample game, with some of its fields changed. */
public record Cast(Workspace game, List<Node> roots) {
    private static final String EVERY_SLOT = "LongRange MediumRange ShortRange MediumRetreat LongRetreat";

    public static Cast of(String name) {
        return of(Workspaces.game(), name);
    }

    /** The character, over a game in which one particle's text has been edited. */
    public static Cast withParticle(String name, String particle, UnaryOperator<String> edit) {
        String file = "BINA3RAP" + particle + ".xml";
        return new Cast(Workspaces.overGame(file, edit.apply(TestData.read(TestData.level0(file)))), of(name).roots);
    }

    private static Cast of(Workspace game, String name) {
        Spawn spawn = game.profiles(Spawn.class).stream()
                .filter(each -> each.displayName().equals(name))
                .findFirst()
                .orElseThrow();
        Scope scope = game.scopeOf(spawn);
        var roots = new ArrayList<Node>();
        roots.add(spawn.node().root());
        roots.add(scope.named(CharacterClass.class, spawn.characterClass().or(""))
                .found()
                .orElseThrow()
                .node());
        roots.add(scope.combatProfile(spawn.profileIds().combatId().get())
                .found()
                .orElseThrow()
                .node()
                .root());
        spawn.weaponName()
                .flatMap(weapon -> scope.named(Weapon.class, weapon).found())
                .ifPresent(weapon -> roots.add(weapon.node()));
        return new Cast(game, roots);
    }

    /** Each change is FIELD=VALUE. */
    public Cast with(String... changes) {
        List<Node> changed = roots;
        for (String change : changes) {
            OptionalInt skill = roots.size() > 3
                    ? OptionalInt.of(weapon().firingModes().get(0).skillIndex().get())
                    : OptionalInt.empty();
            changed = Assignment.parse(change).applyTo(changed, skill);
        }
        return new Cast(game, changed);
    }

    /** Has the behaviour at every range. */
    public Cast behaving(CombatBehavior behavior) {
        return with(Stream.of(EVERY_SLOT.split(" "))
                .map(slot -> "Behaviors/" + slot + "=" + behavior)
                .toArray(String[]::new));
    }

    /** Shoots with no group error, no cone beyond the weapon's own, and no recoil. */
    public Cast steady() {
        return with("ShotGroupError=0", "ShootingInaccuracyMultiplier=0", "RecoilCompensation=1");
    }

    public OniSpec spec(Difficulty difficulty, Assumptions assumptions) {
        return OniSpec.of(
                characterClass(),
                Binder.bind(roots.get(2).child(Field.OBJECT_BODY), CombatProfile.class),
                Binder.bind(roots.get(0).child(Field.OBJECT_BODY), Spawn.class),
                roots.size() > 3 ? weaponSpec(assumptions) : null,
                AnimationLibrary.of(characterClass(), game.scope()),
                difficulty,
                assumptions);
    }

    public WeaponSpec weaponSpec(Assumptions assumptions) {
        return WeaponSpec.of(weapon(), game.scope(), assumptions);
    }

    public Physique physique(Assumptions assumptions) {
        Physique plain = Physique.plain(1, assumptions);
        CharacterClass body = characterClass();
        var traits = new Physique.Traits(
                body.health().get(), 0, body.ai().rotationSpeed().get(), 60, 100, false);
        return new Physique(traits, plain.jump(), plain.movements());
    }

    private CharacterClass characterClass() {
        return Binder.bind(roots.get(1), CharacterClass.class);
    }

    private Weapon weapon() {
        return Binder.bind(roots.get(3), Weapon.class);
    }
}
