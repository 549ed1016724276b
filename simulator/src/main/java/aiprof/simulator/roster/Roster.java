package aiprof.simulator.roster;

import aiprof.model.address.Assignment;
import aiprof.model.bind.Profile;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.catalog.Shelf;
import aiprof.model.defaults.Defaults;
import aiprof.model.profile.Kind;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.Lookup;
import aiprof.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Resolves the fighters that a command line names. Whatever it cannot resolve is a {@link UsageException} that lists the choices. */
public final class Roster {
    private static final String NONE = "none";

    private final Shelf shelf;

    /**
     * @param mod where names are looked up; empty for the current folder
     * @param loader reads some paths over the base game
     */
    public Roster(List<Path> mod, Function<List<Path>, Workspace> loader) {
        shelf = new Shelf(mod, loader);
    }

    /** Creates a resolver that looks names up in one workspace. */
    public Roster(Workspace workspace) {
        this(List.of(), paths -> paths.equals(List.of(Path.of("."))) ? workspace : Workspace.load(paths, List.of()));
    }

    /** The members of a side, such as {@code guard,count=3+boss}. */
    public List<Fighter> side(String text) {
        return side(text, List.of());
    }

    /** As {@link #side(String)}, with each value set for every member that has the field. */
    public List<Fighter> side(String text, List<Assignment> assignments) {
        Trial trial = new Trial(assignments);
        List<Order> orders = SideSyntax.parse(text);
        List<Fighter> members =
                trial.edit(orders.stream().map(trial::swap).map(this::resolve).toList());
        return IntStream.range(0, orders.size())
                .boxed()
                .flatMap(i -> Collections.nCopies(orders.get(i).count(), members.get(i)).stream())
                .toList();
    }

    /** Where names are looked up. */
    public Workspace workspace() {
        return shelf.main();
    }

    public Fighter fighter(String text) {
        List<Fighter> side = side(text);
        if (side.size() > 1) {
            throw new UsageException(Words.quote(text) + " is a group, and only one fighter can be used here.");
        }
        return side.get(0);
    }

    /** The mod's characters other than the player; if there are none, its profiles of the next kind present. */
    public List<Fighter> everyone() {
        Workspace workspace = shelf.main();
        List<Listed> all = Catalog.of(workspace, Defaults.KINDS).inMod().stream()
                .filter(listed -> !(listed.kind() == Kind.CHAR
                        && ((Spawn) listed.instance().profile()).isPlayer()))
                .toList();
        List<Listed> entrants = all.stream()
                .filter(listed -> listed.kind() == all.get(0).kind())
                .toList();
        Map<String, List<Listed>> byName = entrants.stream().collect(Collectors.groupingBy(Listed::name));
        return entrants.stream()
                .map(listed -> {
                    List<Listed> namesakes = byName.getOrDefault(listed.name(), List.of());
                    return of(
                            namesakes.size() > 1 ? Catalog.address(listed, namesakes) : listed.name(),
                            workspace,
                            listed);
                })
                .toList();
    }

    /** Builds the fighter for one profile. */
    public static Fighter of(String name, Workspace workspace, Listed listed) {
        return new Assembly(listed.kind(), Map.of(listed.kind(), Optional.of(Piece.of(workspace, listed))))
                .fighter(name);
    }

    private Fighter resolve(Order order) {
        Optional<Piece> partner = Sparring.find(order.subject(), shelf);
        if (partner.isPresent()) {
            return Sparring.fighter(order, partner.get(), (kind, reference) -> swap(kind, reference, partner.get()));
        }
        Piece subject = find(order.subject(), Defaults.KINDS, "fighter", Optional.empty());
        Map<Kind, Optional<Piece>> given = new EnumMap<>(Kind.class);
        given.put(subject.kind(), Optional.of(subject));
        order.swaps().forEach((kind, reference) -> given.put(kind, swap(kind, reference, subject)));
        return new Assembly(subject.kind(), given).fighter(order.label());
    }

    private Optional<Piece> swap(Kind kind, Reference reference, Piece subject) {
        boolean without = reference.file().isEmpty()
                && (reference.name().equalsIgnoreCase(NONE) || reference.name().equals("-1"));
        if (without && (kind == Kind.ONWC || kind == Kind.MELE)) {
            return Optional.empty();
        }
        return Optional.of(find(reference, List.of(kind), kind.noun(), Optional.of(subject)));
    }

    private Piece find(Reference reference, List<Kind> kinds, String noun, Optional<Piece> near) {
        if (!reference.file().isEmpty()) {
            return inFile(reference, kinds, noun);
        }
        String name = reference.name();
        if (!reference.copy().isEmpty()) {
            Workspace copy = shelf.copy(Path.of(reference.copy()));
            return byName(copy, Catalog.of(copy, kinds), name, noun, Words.quote(reference.copy()));
        }
        if (name.equals(Defaults.NAME)) {
            return Piece.builtIn(kinds.size() == 1 ? kinds.get(0) : Kind.ONCC);
        }
        Workspace workspace = near.map(Piece::workspace)
                .filter(own -> has(Catalog.of(own, kinds), name))
                .orElseGet(shelf::main);
        Optional<Piece> inForce = near.filter(piece -> piece.workspace().equals(workspace))
                .flatMap(piece -> byNumber(piece, kinds.get(0), name));
        return inForce.orElseGet(() -> byName(workspace, Catalog.of(workspace, kinds), name, noun, shelf.mainName()));
    }

    /** Resolves a numeric id in the scope of the fighter's own file. */
    private static Optional<Piece> byNumber(Piece near, Kind kind, String name) {
        if (!name.matches("[0-9]{1,9}") || !kind.isObject()) {
            return Optional.empty();
        }
        int id = Integer.parseInt(name);
        Lookup<? extends Profile> lookup =
                kind == Kind.MELE ? near.scope().meleeProfile(id) : near.scope().combatProfile(id);
        return lookup.found().map(profile -> Piece.of(near.workspace(), profile));
    }

    private static boolean has(Catalog catalog, String name) {
        return !catalog.matching(name).isEmpty() || catalog.numbered(name).isPresent();
    }

    private static Piece byName(Workspace workspace, Catalog catalog, String name, String noun, String where) {
        return Piece.of(workspace, catalog.named(name, noun, where));
    }

    private Piece inFile(Reference reference, List<Kind> kinds, String noun) {
        Path file = Path.of(reference.file());
        Workspace workspace = shelf.around(file);
        Catalog catalog = Catalog.of(workspace, kinds).inFile(file);
        List<Listed> held = catalog.inMod();
        String where = Words.quote(reference.file());
        if (!reference.name().isEmpty()) {
            return byName(workspace, catalog, reference.name(), noun, where);
        }
        if (held.size() > 1) {
            throw new UsageException(
                    where + " holds " + held.size() + " profiles. Choose one as FILE#NAME:\n" + catalog.choices());
        }
        return Piece.of(workspace, held.get(0));
    }
}
