package gateway

func (r router) chooseRoutes() {}
