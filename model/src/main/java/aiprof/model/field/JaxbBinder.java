package aiprof.model.field;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.xml.transform.sax.SAXSource;
import org.glassfish.jaxb.runtime.v2.JAXBContextFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Binds a checked tree with JAXB. Each profile class has its own context, built only when needed. */
public final class JaxbBinder {
    private static final Map<Class<?>, JAXBContext> CONTEXTS = new ConcurrentHashMap<>();

    private JaxbBinder() {}

    /** Binds the root of an instance or of an object. */
    public static <T extends Profile> T bind(FieldNode root, Class<T> model) {
        NodeSaxEvents events =
                new NodeSaxEvents(root.findChild(Field.OBJECT_BODY).orElse(root));
        try {
            Unmarshaller unmarshaller = prepare(model).createUnmarshaller();
            events.attachTo(unmarshaller);
            return model.cast(unmarshaller.unmarshal(new SAXSource(events, new InputSource())));
        } catch (JAXBException e) {
            throw new IllegalStateException("Cannot bind " + root.resource(), e);
        }
    }

    /** The context of a profile class, which is built once. */
    public static JAXBContext prepare(Class<? extends Profile> model) {
        return CONTEXTS.computeIfAbsent(model, JaxbBinder::newContext);
    }

    /** Names the factory explicitly, because discovery rescans the class path for each context. */
    private static JAXBContext newContext(Class<?> model) {
        try {
            return new JAXBContextFactory().createContext(new Class<?>[] {model}, Map.of());
        } catch (JAXBException e) {
            throw new IllegalStateException(model.getName(), e);
        }
    }

    /** A checked tree as the SAX events of a document. */
    private static final class NodeSaxEvents extends XMLFilterImpl {
        private static final String INTERNED_NAMES = "http://xml.org/sax/features/string-interning";

        private final JaxbValueAdapter values = new JaxbValueAdapter();
        private final AttributesImpl attributes = new AttributesImpl();
        private final FieldNode root;
        private FieldNode current;

        NodeSaxEvents(FieldNode root) {
            this.root = root;
            this.current = root;
        }

        /** Makes the unmarshaller attach the source node to each value and field group. */
        void attachTo(Unmarshaller unmarshaller) {
            unmarshaller.setAdapter(values);
            unmarshaller.setListener(new Unmarshaller.Listener() {
                @Override
                public void beforeUnmarshal(Object target, Object parent) {
                    if (target instanceof FieldGroup group) {
                        group.attach(current);
                    }
                }
            });
        }

        /** The field table's names are interned, which spares JAXB from interning each one at every use. */
        @Override
        public boolean getFeature(String name) {
            return name.equals(INTERNED_NAMES);
        }

        @Override
        public void setFeature(String name, boolean value) {
            // Ignored: the events do not depend on features, as getFeature reports.
        }

        @Override
        public void parse(InputSource unused) throws SAXException {
            startDocument();
            feed(root);
            endDocument();
        }

        private void feed(FieldNode node) throws SAXException {
            Field field = node.field();
            String name = field.boundName();
            if (name.isEmpty()) {
                return;
            }
            current = node;
            attributes.clear();
            if (field.childMatching() == ChildMatching.ATTRIBUTES) {
                for (FieldNode child : node.children()) {
                    String attribute = child.field().boundName();
                    if (!attribute.isEmpty()) {
                        attributes.addAttribute("", attribute, attribute, "CDATA", values.ticketFor(child));
                    }
                }
            }
            startElement("", name, name, attributes);
            if (field.shape() == ElementContentKind.SCALAR || field.shape() == ElementContentKind.SERIES) {
                char[] ticket = values.ticketFor(node).toCharArray();
                characters(ticket, 0, ticket.length);
            } else if (field.childMatching() != ChildMatching.ATTRIBUTES) {
                for (FieldNode child : node.children()) {
                    feed(child);
                }
            }
            endElement("", name, name);
        }
    }
}
