// The three tabs load together, so that each still opens once the network is gone.
export { NewRoom } from './new-room.tsx';
export { Solo } from './solo/solo.tsx';
export { Watch } from './watch/watch.tsx';
