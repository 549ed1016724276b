package aiprof.model.format.binary;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.ParticleDisplayType;
import aiprof.model.profile.game.ParticleFlag1;
import aiprof.model.profile.game.ParticleFlag2;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.particle.ParticleEmitter;
import aiprof.model.profile.particle.ParticleListItemTypes;
import aiprof.model.source.NumberText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a particle class. The offsets of the variable and emitter lists locate their counts. */
final class ParticleDecoder extends BinaryFieldDecoder {
    static final int ACTION_COUNT_AT = 26;

    static final int FIRST_FLAGS_AT = 12;
    static final int SECOND_FLAGS_AT = 16;
    private static final int DISABLED_ACTIONS_AT = 20;
    static final int VARIABLE_VALUE_AT = 24;
    static final int ACTION_VARIABLES_AT = 8;
    static final int ACTION_VARIABLE_BYTES = 24;
    static final int ACTION_VALUES_AT = 200;
    static final int ACTION_SLOTS = 8;
    static final int EMITTER_VALUES_AT = 108;
    static final int LINK_TO_FIRST_EMITTER = 2;

    static final Map<Integer, String> VARIABLE_KINDS = Map.of(2, "Float", 8, "Color", 4096, "PingPongState");
    static final Map<Integer, String> LINKS = Map.of(0, "", 1, "this", 10, "link");
    static final Map<String, Integer> FIRST_SLOTS = Map.of("Rate", 0, "Position", 2, "Direction", 5, "Speed", 8);

    private final ByteBlock data;
    private final List<ByteBlock> variables;
    private final List<ByteBlock> actions;
    private final ByteBlock emitters;

    private ParticleDecoder(BinaryDecodingContext decoding, ByteBlock data) {
        super(decoding);
        this.data = data;
        Field table = ProfileKind.PAR3.table();
        variables = data.rows(
                table.bytes(),
                data.uint16(Objects.requireNonNull(table.child("Variables")).offset()),
                ParticleListItemTypes.VARIABLE_BYTES);
        ByteBlock rest = data.from(table.bytes() + (long) variables.size() * ParticleListItemTypes.VARIABLE_BYTES);
        actions = rest.rows(0, data.uint16(ACTION_COUNT_AT), ParticleListItemTypes.ACTION_BYTES);
        emitters = rest.from((long) actions.size() * ParticleListItemTypes.ACTION_BYTES);
    }

    static SourceElement particle(BinaryDecodingContext decoding, ByteBlock data, String name) {
        Field table = ProfileKind.PAR3.table();
        List<SourceElement.Attribute> attributes = new ArrayList<>(List.of(decoding.attribute("Name", name)));
        int disabled = data.int32(DISABLED_ACTIONS_AT);
        if (disabled != 0) {
            attributes.add(decoding.attribute(ParticleClass.DISABLED_ACTIONS, Integer.toString(disabled)));
        }
        return decoding.element(table.tag(), attributes, "", new ParticleDecoder(decoding, data).fields(table, data));
    }

    @Override
    @Nullable
    SourceElement decode(Field field, ByteBlock block) {
        if (field.type().isAmount()) {
            return ParticleValueCodec.element(decoding, field.tag(), List.of(), block.from(field.offset()));
        }
        if (field.type() == ScalarType.SWITCH) {
            return decoding.value(field.tag(), Boolean.toString(bits(flag(field.tag())) != 0));
        }
        return switch (field.tag()) {
            case "DisplayType" -> decoding.value(field.tag(), displayType().name());
            case "TexGeom" -> displayType() == ParticleDisplayType.Vector ? null : super.decode(field, block);
            case "DisableDetailLevel" ->
                decoding.value(
                        field.tag(),
                        field.format(bits(ParticleFlag2.DisableLevelMask) / ParticleFlag2.DisableLevel0.code()));
            case "Variables" ->
                decoding.group(
                        field.tag(), variables.stream().map(this::variable).toList());
            case "Emitters" -> completeEmitters(field);
            case "Events" -> events(field);
            case "Probability" ->
                decoding.value(field.tag(), NumberText.exact(block.uint16(field.offset()) / ParticleEmitter.CERTAIN));
            case "LinkTo" -> decoding.value(field.tag(), linkTo(block.int32(field.offset())));
            case "Rate", "Position", "Direction", "Speed" -> mode(field, block);
            default -> super.decode(field, block);
        };
    }

    /** The flag that a switch or a display type of the same name sets. */
    static CodedEnum flag(String name) {
        return EnumVocabulary.of(ParticleFlag1.class).named(name) instanceof CodedEnum first
                ? first
                : ParticleFlag2.valueOf(name);
    }

    static int wordOf(CodedEnum flag) {
        return flag instanceof ParticleFlag1 ? FIRST_FLAGS_AT : SECOND_FLAGS_AT;
    }

    private long bits(CodedEnum flag) {
        return data.unsigned(wordOf(flag), Integer.BYTES) & flag.code();
    }

    private ParticleDisplayType displayType() {
        int sprite = (int) (bits(ParticleFlag1.SpriteModeMask) / ParticleFlag1.SpriteMode0.code());
        return Stream.of(ParticleDisplayType.Geometry, ParticleDisplayType.Vector, ParticleDisplayType.Decal)
                .filter(shape -> bits(flag(shape.name())) != 0)
                .findFirst()
                .orElse(ParticleDisplayType.values()[sprite]);
    }

    private static String linkTo(int stored) {
        return LINKS.getOrDefault(stored, Integer.toString(stored - LINK_TO_FIRST_EMITTER));
    }

    private SourceElement variable(ByteBlock variable) {
        String kind = VARIABLE_KINDS.get(variable.int32(ParticleListItemTypes.NAME_BYTES));
        if (kind == null) {
            throw BinaryFormatException.damaged("one of its variables is of a type that does not exist");
        }
        return ParticleValueCodec.element(
                decoding,
                kind,
                List.of(decoding.attribute("Name", variable.text(0, ParticleListItemTypes.NAME_BYTES))),
                variable.from(VARIABLE_VALUE_AT));
    }

    /** OniSplit tolerates data that ends before the last emitter does. */
    private SourceElement completeEmitters(Field list) {
        int stride = itemOf(list).bytes();
        return list(list, emitters.rows(0, Math.min(data.uint16(list.offset()), emitters.length() / stride), stride));
    }

    private SourceElement mode(Field list, ByteBlock emitter) {
        Field mode = call(list, list.tag(), emitter.int32(list.offset()))
                .orElseThrow(() -> BinaryFormatException.damaged("its " + list.tag() + " has the type "
                        + emitter.int32(list.offset()) + ", which does not exist"));
        int at = valuesAt(list);
        List<SourceElement> parameters = new ArrayList<>();
        for (Field parameter : mode.children()) {
            parameters.add(ParticleValueCodec.element(decoding, parameter.tag(), List.of(), emitter.from(at)));
            at += ScalarType.AMOUNT.bytes();
        }
        return decoding.group(list.tag(), List.of(decoding.group(mode.tag(), parameters)));
    }

    /** Where the parameters of one of an emitter's modes start. */
    static int valuesAt(Field list) {
        return EMITTER_VALUES_AT + Objects.requireNonNull(FIRST_SLOTS.get(list.tag())) * ScalarType.AMOUNT.bytes();
    }

    private SourceElement events(Field list) {
        List<SourceElement> events = new ArrayList<>();
        Iterator<ByteBlock> ranges = data.rows(list.offset(), list.children().size(), 2 * Short.BYTES)
                .iterator();
        for (Field event : list.children()) {
            ByteBlock range = ranges.next();
            int first = range.uint16(0);
            int end = range.uint16(Short.BYTES);
            if (first < end && end > actions.size()) {
                throw BinaryFormatException.damaged("its event " + event.tag() + " lists more actions than there are");
            }
            if (first < end) {
                events.add(decoding.group(
                        event.tag(),
                        actions.subList(first, end).stream()
                                .flatMap(stored ->
                                        call(event, "Action", stored.int32(0))
                                                .map(known -> action(known, stored))
                                                .stream())
                                .toList()));
            }
        }
        return decoding.group(list.tag(), events);
    }

    /** As in OniSplit's export, the slots that are in use take the parameters' names in turn, variables first. */
    private SourceElement action(Field action, ByteBlock stored) {
        Deque<Field> unnamed = new ArrayDeque<>(action.children());
        List<SourceElement> parameters = new ArrayList<>();
        for (ByteBlock slot : stored.rows(ACTION_VARIABLES_AT, ACTION_SLOTS, ACTION_VARIABLE_BYTES)) {
            if (slot.uint8(0) != 0 && !unnamed.isEmpty()) {
                parameters.add(decoding.value(unnamed.remove().tag(), slot.text(0, ParticleListItemTypes.NAME_BYTES)));
            }
        }
        for (ByteBlock slot : stored.rows(ACTION_VALUES_AT, ACTION_SLOTS, ScalarType.AMOUNT.bytes())) {
            if (!ParticleValueCodec.isEmpty(slot) && !unnamed.isEmpty()) {
                parameters.add(
                        ParticleValueCodec.element(decoding, unnamed.remove().tag(), List.of(), slot));
            }
        }
        return decoding.group(action.tag(), parameters);
    }

    /** Empty for a code that has no name. OniSplit's export leaves such an action out. */
    private static Optional<Field> call(Field list, String family, int code) {
        return ParticleListItemTypes.codes(family).entrySet().stream()
                .filter(call -> call.getValue() == code)
                .findFirst()
                .map(call -> list.child(call.getKey()));
    }
}
