package aiprof.model.format.shape;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.format.scalar.ScalarParseResult;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.source.Fix;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.TextEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds and checks a file's profiles, in the current dialect, the two old ones or a hand-typed fragment. */
public final class ProfileExtractor {
    private static final String ROOT = "Oni";
    private static final String OBJECTS = "Objects";
    private static final int MOST_PROFILES = 5000;
    private static final int MOST_WRAPPERS = 2;
    private static final Field OBJECT_ID = Field.scalar("Id", ScalarType.INT32).build();

    private final String baseName;
    private final SourceFile file;
    private final List<ReadProblem> problems;
    private final List<ResourceInstance> instances = new ArrayList<>();
    private final List<String> lacked = new ArrayList<>();
    private String name;
    private boolean fragment;
    private boolean unknownObjects;
    private boolean madeUpEnvelope;

    private ProfileExtractor(String baseName, SourceFile file, List<ReadProblem> problems) {
        this.baseName = baseName;
        this.name = baseName;
        this.file = file;
        this.problems = new ArrayList<>(problems);
    }

    /** Whether a file that begins with this tag may be Oni's. */
    public static boolean isOniTag(String tag) {
        return tag.equalsIgnoreCase(ROOT)
                || AiprofFormatReader.kindOf(tag).isPresent()
                || FragmentKindGuesser.canBegin(tag);
    }

    /** Checks a file's elements. The base name is the file's, without its extension. */
    public static Resource read(String baseName, XmlDocument document) {
        try {
            return AiprofFormatReader.read(baseName, document).orElseGet(() -> readOni(baseName, document));
        } catch (TooManyProblemsException flood) {
            return Resource.without(Resource.Status.UNREADABLE, baseName, document.file(), flood.problems());
        }
    }

    private static Resource readOni(String baseName, XmlDocument document) {
        if (document.foreign()) {
            return Resource.without(Resource.Status.FOREIGN, baseName, document.file(), List.of());
        }
        if (document.roots().isEmpty()) {
            return Resource.without(Resource.Status.UNREADABLE, baseName, document.file(), document.problems());
        }
        return new ProfileExtractor(baseName, document.file(), document.problems()).read(document.roots());
    }

    private Resource read(List<SourceElement> roots) {
        SourceElement root = roots.get(0);
        boolean rooted = root.name().equalsIgnoreCase(ROOT);
        if (rooted) {
            requireName(root, ROOT);
        } else {
            lacked.add(ROOT);
        }
        List<SourceElement> content = ShapeCheck.withoutText(rooted ? root.children() : roots, problems::add);
        if (content.isEmpty()) {
            report(
                    root,
                    "<Oni> is empty, so there is nothing to compile.",
                    "Put an instance such as <ONCC id=\"0\">, or <Objects>, inside it.");
            return Resource.without(Resource.Status.UNREADABLE, name, file, problems);
        }
        readContent(content);
        if (instances.isEmpty()) {
            boolean emptyCollection = content.get(0).name().equals(OBJECTS)
                    && content.get(0).children().isEmpty();
            boolean ours = emptyCollection
                    || (unknownObjects && ProfileKind.ofResource(baseName).isPresent());
            Resource.Status other = ours ? Resource.Status.READ : Resource.Status.OTHER_KIND;
            return Resource.without(
                    rooted ? other : Resource.Status.FOREIGN, name, file, rooted ? problems : List.of());
        }
        return new Resource(
                name, file, fragment ? Resource.Status.FRAGMENT : Resource.Status.READ, instances, problems);
    }

    private void readContent(List<SourceElement> content) {
        SourceElement first = content.get(0);
        ProfileKind kind = ElementKindIdentifier.kindOf(first);
        ProfileKind promised = kind == null ? ProfileKind.ofResource(baseName).orElse(null) : null;
        if (first.name().equalsIgnoreCase(OBJECTS)) {
            requireName(first, OBJECTS);
            readObjects(ShapeCheck.withoutText(first.children(), problems::add));
            rejectRest(content);
        } else if (kind != null && kind.isObject()) {
            if (!madeUpEnvelope) {
                lacked.add(OBJECTS);
            }
            readObjects(content);
        } else if (kind != null && kind.storage() == ProfileKind.Storage.NAME_ONLY) {
            List<SourceElement> read = first.children().stream().limit(1).toList();
            add(new SourceElement(first.name(), first.attributes(), "", read, first.elementPosition()), kind, "0");
        } else if (kind != null && kind.hasSections()) {
            requireName(first, kind.table().tag());
            add(first, kind, "");
            rejectRest(content);
        } else if (promised != null && ElementKindIdentifier.isMisnamed(first, promised)) {
            requireName(first, promised.table().tag());
            add(first, promised, "");
        } else if (promised != null && ElementKindIdentifier.isUnwrapped(first, promised)) {
            readLoose(content, promised);
        } else if (kind != null || ElementKindIdentifier.isInstance(first)) {
            readInstances(content);
        } else if (isMadeUp(first, MOST_WRAPPERS)) {
            problems.add(UnknownTagUnwrapper.madeUp(first));
            madeUpEnvelope = true;
            readContent(
                    Stream.concat(first.children().stream(), content.stream().skip(1))
                            .filter(element -> !element.isStrayText())
                            .toList());
        } else {
            FragmentKindGuesser.kindOf(baseName, content).ifPresent(guessed -> readLoose(content, guessed));
        }
    }

    private void readLoose(List<SourceElement> fields, ProfileKind kind) {
        lacked.add(kind.table().tag());
        add(LooseTagGrouper.wrap(kind.table().tag(), fields), kind, "");
    }

    /** Whether the element is unknown to OniSplit but contains a profile or its fields. */
    private boolean isMadeUp(SourceElement element, int levels) {
        List<SourceElement> held = ShapeCheck.withoutText(element.children(), text -> {});
        ProfileKind first = held.isEmpty() ? null : ElementKindIdentifier.kindOf(held.get(0));
        if (first != null && !first.isPart()) {
            return first.isObject() || first.isInstance() || !lacked.isEmpty();
        }
        boolean typed = FragmentKindGuesser.isMadeUpRoot(element.name()) || !lacked.isEmpty();
        return typed
                && !held.isEmpty()
                && FragmentKindGuesser.kindOf(baseName, List.of(element)).isEmpty()
                && (FragmentKindGuesser.kindOf(baseName, held).isPresent()
                        || (levels > 1 && isMadeUp(held.get(0), levels - 1)));
    }

    /** A profile among others of a kind that it cannot share a file with is still checked. */
    private void readMisplaced(SourceElement element, ProfileKind kind) {
        String home = kind.isObject() ? "<Objects> in " + kind.collectionName() + ".xml" : "a file of its own";
        report(
                element,
                "OniSplit cannot compile a " + kind.noun() + " that stands here.",
                "Move it into " + home + ".");
        add(element, kind, "");
    }

    private void readObjects(List<SourceElement> objects) {
        for (SourceElement object : objects) {
            ProfileKind kind = ElementKindIdentifier.kindOf(object);
            if (kind != null && kind.isObject()) {
                SourceElement.Attribute id = object.attribute("Id");
                ScalarParseResult.Fault fault = id == null
                        ? null
                        : ScalarParser.parse(OBJECT_ID, id.value()).fault();
                if (id != null && fault != null) {
                    problems.add(fault.at(id.valueOrigin()));
                }
                add(object, kind, id == null ? "" : id.value());
                if (!object.equals(objects.get(objects.size() - 1))) {
                    requireEndTags(instances.get(instances.size() - 1).node());
                }
            } else if (kind != null && kind.isInstance() && !kind.isPart()) {
                readMisplaced(object, kind);
            } else if (!ElementKindIdentifier.isOtherObject(object)) {
                unknownObjects = true;
                report(
                        object,
                        "<" + object.name() + "> is not a kind of object.",
                        ReadProblem.REJECTED,
                        SpellingSuggester.suggestOr(
                                object.name(),
                                ProfileKind.where(ProfileKind::isObject).stream()
                                        .map(ProfileKind::name)
                                        .toList(),
                                "Write the tag of one, such as CMBT, MELE, CHAR or PATR."));
            }
        }
    }

    private void requireEndTags(FieldNode object) {
        for (FieldNode list : object.child(Field.OBJECT_BODY).children()) {
            if (list.field().needsEndTag()
                    && list.elementPosition() instanceof ElementPosition.Written written
                    && written.isSelfClosing()) {
                String tag = list.field().tag();
                String mended = "<" + tag + "></" + tag + ">";
                problems.add(ReadProblem.of(
                                ReadProblemKind.EMPTY_ELEMENT,
                                written.tag(),
                                "OniSplit exports <" + tag + " />, but can read it only in the last object of a list.",
                                ReadProblem.REJECTED,
                                "Write " + mended + ".")
                        .in(object.profileLabel(), list.path())
                        .with(new Fix(
                                "Write " + mended, true, file, List.of(TextEdit.replace(written.extent(), mended)))));
            }
        }
    }

    private void readInstances(List<SourceElement> elements) {
        if (elements.stream().map(ElementKindIdentifier::kindOf).noneMatch(kind -> kind != null && !kind.isPart())) {
            return;
        }
        for (SourceElement element : elements) {
            ProfileKind kind = ElementKindIdentifier.kindOf(element);
            if (kind != null && kind.isObject()) {
                readMisplaced(element, kind);
            } else if (kind != null) {
                SourceElement.Attribute id = element.attribute("id");
                boolean typed = add(element, kind, id == null ? "" : id.value());
                if (id == null && !typed && lacked.isEmpty()) {
                    report(
                            element,
                            "<" + element.name() + "> has no id.",
                            ReadProblem.REJECTED,
                            "Add id=\"" + elements.indexOf(element) + "\".");
                }
                if (element.attribute("type") == null) {
                    requireName(element, kind.table().tag());
                }
            }
        }
        problems.addAll(InstanceLinkCheck.check(elements, instances));
    }

    /** Checks one profile, and says whether it is a fragment. */
    private boolean add(SourceElement element, ProfileKind kind, String id) {
        if (instances.size() == MOST_PROFILES) {
            throw TooManyProblemsException.because(
                    "There are more than " + MOST_PROFILES + " profiles", element.startTag());
        }
        stopIfFlooded(element);
        if (instances.stream().allMatch(instance -> instance.kind().isPart()) && !kind.isPart()) {
            name = kind.resourceName(baseName);
        }
        ShapeCheck.Result result = ShapeCheck.check(element, kind, name, kind.isPart() ? List.of() : lacked);
        SourceElement.Attribute disabled = element.attribute(ParticleClass.DISABLED_ACTIONS);
        if (disabled != null && !file.hasText() && disabled.value().matches("-?\\d{1,10}")) {
            result.root().setUnexportedBits((int) Long.parseLong(disabled.value()));
        }
        instances.add(new ResourceInstance(kind, id, result.root()));
        problems.addAll(result.problems());
        fragment |= result.fragment();
        return result.fragment();
    }

    private void requireName(SourceElement element, String tag) {
        if (!element.name().equals(tag)) {
            String message = "OniSplit needs <" + tag + ">, and rejects <" + element.name() + ">.";
            problems.add(
                    ReadProblem.of(ReadProblemKind.MISSPELT_TAG, element.startTag(), message, "Write <" + tag + ">.")
                            .with(ElementFixFactory.rename(element, tag, true)));
        }
    }

    private void rejectRest(List<SourceElement> content) {
        if (content.size() > 1) {
            String first = "<" + content.get(0).name() + ">";
            report(
                    content.get(1),
                    "This stands after " + first + ", where OniSplit no longer reads.",
                    "Move it inside " + first + ", or into a file of its own.");
        }
    }

    private void stopIfFlooded(SourceElement reached) {
        if (problems.size() > TooManyProblemsException.MOST) {
            throw TooManyProblemsException.after(
                    problems.subList(0, TooManyProblemsException.MOST), reached.startTag());
        }
    }

    private void report(SourceElement element, String message, String help) {
        report(element, message, "", help);
    }

    private void report(SourceElement element, String message, String consequence, String help) {
        stopIfFlooded(element);
        problems.add(ReadProblem.of(ReadProblemKind.BAD_ENVELOPE, element.startTag(), message, consequence, help));
    }
}
