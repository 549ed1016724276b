package aiprof.model.bind;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.Shape;
import aiprof.model.tree.Node;
import aiprof.model.value.ValueAdapter;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.UnmarshallerHandler;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** Feeds a checked tree to JAXB. Each profile class has a context of its own, so a run builds only those that it needs. */
public final class Binder extends Unmarshaller.Listener {
    private static final Map<Class<?>, JAXBContext> CONTEXTS = new ConcurrentHashMap<>();

    private final ValueAdapter values = new ValueAdapter();
    private final AttributesImpl attributes = new AttributesImpl();
    private final UnmarshallerHandler handler;
    private Node current;

    private Binder(Unmarshaller unmarshaller, Node root) {
        unmarshaller.setAdapter(values);
        handler = unmarshaller.getUnmarshallerHandler();
        current = root;
    }

    /** Binds the root of an instance or of an object. */
    public static <T extends Profile> T bind(Node root, Class<T> model) {
        Node body = root.findChild(Field.OBJECT_BODY).orElse(root);
        try {
            Unmarshaller unmarshaller =
                    CONTEXTS.computeIfAbsent(model, Binder::newContext).createUnmarshaller();
            Binder binder = new Binder(unmarshaller, body);
            unmarshaller.setListener(binder);
            binder.handler.startDocument();
            binder.feed(body);
            binder.handler.endDocument();
            return model.cast(binder.handler.getResult());
        } catch (JAXBException | SAXException e) {
            throw new IllegalStateException("Cannot bind " + root.resource(), e);
        }
    }

    @Override
    public void beforeUnmarshal(Object target, Object parent) {
        if (target instanceof Part part) {
            part.attach(current);
        }
    }

    private void feed(Node node) throws SAXException {
        Field field = node.field();
        String name = field.boundName();
        if (name.isEmpty()) {
            return;
        }
        current = node;
        attributes.clear();
        if (field.reading() == Reading.ATTRIBUTES) {
            for (Node child : node.children()) {
                String attribute = child.field().boundName();
                attributes.addAttribute("", attribute, attribute, "CDATA", values.ticketFor(child));
            }
        }
        handler.startElement("", name, name, attributes);
        if (field.shape() == Shape.SCALAR || field.shape() == Shape.SERIES) {
            char[] ticket = values.ticketFor(node).toCharArray();
            handler.characters(ticket, 0, ticket.length);
        } else if (field.reading() != Reading.ATTRIBUTES) {
            for (Node child : node.children()) {
                feed(child);
            }
        }
        handler.endElement("", name, name);
    }

    private static JAXBContext newContext(Class<?> model) {
        try {
            return JAXBContext.newInstance(model);
        } catch (JAXBException e) {
            throw new IllegalStateException(model.getName(), e);
        }
    }
}
