// The script that a top page gets once it seems to have its content in a frame.
import type { SupervisorGlobal } from '../contract';
import { FrameTree } from './frame-tree';

(globalThis as SupervisorGlobal).winnowFrameSupervisor = (host) => new FrameTree(host);
