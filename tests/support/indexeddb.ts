// Vitest runs a set-up file again for each test file, and what it imports only once.
import 'fake-indexeddb/auto';
import './key-ranges';
